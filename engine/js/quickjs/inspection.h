// Reads variables and properties straight from QuickJS's structures, so no getter or proxy trap can run.
#pragma once

#include "js/quickjs/hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

enum QjsSlotRole { QJS_SLOT_THIS, QJS_SLOT_ARGUMENT, QJS_SLOT_LOCAL, QJS_SLOT_CLOSURE, QJS_SLOT_PROPERTY };

// Its name is the first that is set of `label`, `name` and `key`. Values are borrowed.
struct QjsSlot {
  enum QjsSlotRole role;
  const char* label;
  JSAtom name;
  JSValue key;
  JSValue value;
  int is_accessor;
};

struct QjsVisitor {
  void (*visit)(void* opaque, const struct QjsSlot* slot);
  void* opaque;
};

// Where a frame is. `scopes` has a bit for each block scope that is open there; 0 is the function's very start.
struct QjsPosition {
  uint64_t scopes;
  int is_script;
  int is_arrow;
};

void qjs_visit_frame(JSContext* ctx, const struct ProbeFrame* frame, struct QjsPosition position,
                     struct QjsVisitor visitor);
void qjs_visit_globals(JSContext* ctx, struct QjsVisitor visitor);
// Visits at most `most` properties, and returns how many there are.
uint32_t qjs_visit_object(JSValueConst object, uint32_t most, struct QjsVisitor visitor);
void qjs_visit_suspended(JSContext* ctx, void (*visit)(void* opaque, const struct ProbeFrame* frame), void* opaque);

// QuickJS keeps the variables of a block that has ended. This clears them, so that they keep nothing alive.
void qjs_clear_dead_variables(JSContext* ctx, const struct ProbeFrame* frame, uint64_t scopes);
// Turns `probe_object_created` and `probe_object_freed` on or off.
void qjs_watch_heap(JSContext* ctx, int watching);

#ifdef __cplusplus
}
#endif
