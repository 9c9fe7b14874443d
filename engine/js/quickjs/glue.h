// What the patch calls inside quickjs.c. It needs QuickJS's private types, so glue.inc defines it after them.
#pragma once

#include "js/quickjs/internals.h"

struct JSParseState;
struct JSFunctionDef;

// A probe whose source range is still being parsed.
typedef struct {
  uint32_t id;
  const uint8_t* start;
  const uint8_t* head_end;
} OpenProbe;

static OpenProbe probe_open(struct JSParseState* s, const uint8_t* start);
static OpenProbe probe_open_export(struct JSParseState* s);
static int probe_marks_whole(int token);
static void probe_close(struct JSParseState* s, const OpenProbe* probe);
static void probe_close_loop(struct JSParseState* s, const OpenProbe* probe, const uint8_t* loop_start);
static void probe_emit(struct JSParseState* s, enum ProbeSiteKind kind, const uint8_t* start, const uint8_t* extent);
static uint32_t probe_function(JSContext* ctx, const struct JSFunctionDef* fd);

static int probe_enter_bytecode(JSContext* ctx, struct JSStackFrame* sf, uint32_t definition, JSValueConst this_obj);
static void probe_exit_bytecode(JSContext* ctx, struct JSStackFrame* sf, JSValueConst result, int suspendable);
static JSValue probe_call_class(JSContext* ctx, JSClassCall* call, JSValueConst func_obj, JSValueConst this_obj,
                                int argc, JSValueConst* argv, int flags);

static uint32_t probe_resolver_promise(JSValueConst resolver);
static void probe_job(JSContext* ctx, JSJobFunc* run, int argc, JSValueConst* argv, uint32_t promise,
                      uint32_t reaction);
