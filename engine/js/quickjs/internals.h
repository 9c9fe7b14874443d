// Reads of QuickJS's private structures. None of them runs the snippet's code.
#pragma once

#include "js/quickjs/hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

enum QjsHandlerKind {
  QJS_HANDLER_NONE,
  QJS_HANDLER_CALLBACK,
  QJS_HANDLER_AWAIT,
  QJS_HANDLER_RESOLVER,
  QJS_HANDLER_COMBINATOR,
  QJS_HANDLER_FINALLY,
  QJS_HANDLER_INTERNAL
};
struct QjsHandler {
  enum QjsHandlerKind kind;
  // The function that it calls or resumes, with bound functions unwrapped. Borrowed.
  JSValue function;
  uint32_t definition;
  uint32_t suspension;
};
struct QjsHandler qjs_describe_handler(JSValueConst handler);

// An own data property, borrowed; undefined if there is none.
JSValue qjs_peek(JSValueConst object, JSAtom name);
// The `name` of a function, or of an object's constructor; borrowed.
JSValue qjs_function_name(JSValueConst function);
JSValue qjs_constructor_name(JSValueConst object);

enum QjsObjectKind { QJS_OBJECT, QJS_ARRAY, QJS_FUNCTION, QJS_PROMISE, QJS_MAP, QJS_SET, QJS_ERROR, QJS_OTHER };
enum QjsObjectKind qjs_object_kind(JSValueConst object);
JSValue qjs_error_message(JSValueConst error);
uint32_t qjs_array_length(JSValueConst array);
uint32_t qjs_promise_id(JSValueConst promise);
void qjs_mark_promise_handled(JSValueConst promise);
// The language's own `then`, whatever the snippet has done to `Promise.prototype`.
int qjs_then(JSContext* ctx, JSValueConst promise, JSValueConst on_fulfilled, JSValueConst on_rejected);

// Removes the probes and the frame of a compiled script, but not of the functions in it.
void qjs_hide_code(JSValueConst bytecode);
void qjs_seed_random(JSContext* ctx, uint64_t seed);
JSValue qjs_throw_stack_overflow(JSContext* ctx);
JSValue qjs_throw_uncatchable(JSContext* ctx);

#ifdef __cplusplus
}
#endif
