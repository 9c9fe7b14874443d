// What the patched QuickJS reports. engine/js/hooks.cpp defines these.
#pragma once

#include "quickjs.h"

#ifdef __cplusplus
extern "C" {
#endif

enum ProbeSiteKind { PROBE_STATEMENT, PROBE_LOOP, PROBE_CALL, PROBE_SUSPENSION, PROBE_DEFINITION };
enum ProbeFrameKind { PROBE_SCRIPT, PROBE_FUNCTION, PROBE_ASYNC, PROBE_GENERATOR };
enum ProbeExit { PROBE_RETURNED, PROBE_THREW, PROBE_AWAITED, PROBE_YIELDED };

// Offsets are bytes from the start of `source`.
struct ProbeSite {
  enum ProbeSiteKind kind;
  enum ProbeFrameKind frame_kind;
  const uint8_t* source;
  uint32_t start, end, outer_start, extent;
  // A bit for each block scope that is open here.
  uint64_t scopes;
  int is_module, is_arrow;
};

struct ProbeFrame {
  JSValue function;
  JSValue this_value;
  // The function's definition; 0 for native code and guest libraries.
  uint32_t definition;
  // Where it was suspended, if it is resuming.
  uint32_t suspension;
  // QuickJS's own frame, for reading variables. Null for native code.
  struct JSStackFrame* variables;
};

// Parsing. Site 0 means that the code is not the snippet's and gets no probes.
uint32_t probe_reserve_site(JSContext* ctx, const uint8_t* source);
void probe_define_site(JSContext* ctx, uint32_t id, const struct ProbeSite* site);

// Running. Those that return int give -1 after throwing.
// Now and then `probe_reach` says that nobody will see the turns of a loop, or the inside of a call.
enum { PROBE_MAY_SKIP_TURNS = 1, PROBE_MAY_SKIP_CALL };
int probe_reach(JSContext* ctx, uint32_t site);
enum { PROBE_MOST_SKIPPED_STEPS = 1 << 30, PROBE_MOST_SKIPPED_DEPTH = 64 };
void probe_skipped(JSContext* ctx, uint32_t probes, uint32_t steps);
int probe_enter(JSContext* ctx, const struct ProbeFrame* frame);
uint32_t probe_current_site(JSContext* ctx);
void probe_exit(JSContext* ctx, enum ProbeExit how, JSValueConst exception);

// Promises, by the ids that `probe_promise_created` gives them.
uint32_t probe_promise_created(JSContext* ctx);
void probe_promise_locked(JSContext* ctx, uint32_t promise, uint32_t follows);
void probe_promise_settled(JSContext* ctx, uint32_t promise, JSValueConst value, int rejected);
// Returns an id that comes back with the reaction's job.
uint32_t probe_reaction_added(JSContext* ctx, uint32_t promise, uint32_t derived, const JSValueConst* handlers);

enum ProbeJobKind { PROBE_JOB_REACTION, PROBE_JOB_THENABLE, PROBE_JOB_IMPORT, PROBE_JOB_CLEANUP };
enum { PROBE_MOST_JOB_ARGUMENTS = 5 };
struct ProbeJob {
  enum ProbeJobKind kind;
  JSJobFunc* run;
  int argc;
  const JSValueConst* argv;
  // The reaction's handler, the thenable's `then`, or the import's specifier.
  JSValue subject;
  uint32_t promise;
  uint32_t reaction;
};
void probe_enqueue_job(JSContext* ctx, const struct ProbeJob* job);

int64_t probe_date_now(JSContext* ctx);

// Heap watching, which only a replay for `inspect` turns on.
void probe_object_created(JSRuntime* rt, const void* object);
void probe_object_freed(JSRuntime* rt, const void* object);

#ifdef __cplusplus
}
#endif
