// What the patch calls where QuickJS must behave as V8 does. language.inc defines it, after QuickJS's private types.
#pragma once

#include "js/quickjs/language.h"

struct JSParseState;
struct JSProperty;

typedef struct {
  struct QjsDialect dialect;
  // What the error being thrown is about. Borrowed.
  const JSValue* blamed;
  JSAtom blamed_key;
  // The columns that the host's own code takes on the first line.
  int first_line_indent;
} LanguageState;

#define DIALECT(ctx) ((ctx)->rt->language.dialect)

// shortcuts.inc
static JSValue new_builtin_capability(JSContext* ctx, JSValue* settlers);
static JSValue new_settled_promise(JSContext* ctx, JSValueConst value, int rejected);

// order.inc
static JSValue promise_to_await(JSContext* ctx, JSValueConst value);
static void emit_for_await_start(struct JSParseState* s);
static void emit_for_await_continue(struct JSParseState* s, int label_continue);
static void emit_for_await_next(struct JSParseState* s, int label_bind, int label_break);
static void emit_for_await_break(struct JSParseState* s);
static void emit_for_await_return(struct JSParseState* s);
static void emit_await_or_goto(struct JSParseState* s, int label_rejected);
static void emit_delegated_return(struct JSParseState* s);
static JSValue step_plain_iterator(JSContext* ctx, JSValueConst iterator, JSValueConst method, int argc,
                                   JSValueConst* argv, int magic, int* done);

// errors.inc
static JSValue word_error(JSContext* ctx, int kind, const char* format, const char* message);
static void build_backtrace(JSContext* ctx, JSValueConst error, const char* file, int line, int column, int flags);
static void capture_stack(JSContext* ctx, JSValueConst error, JSValueConst above);
static void describe_rejection_of_all(JSContext* ctx, JSValueConst error);
static JSValue throw_nested_too_deeply(JSContext* ctx);
static JSValue throw_read_of_nullish(JSContext* ctx, JSValueConst object, JSValue key);
static int call_setter_of(JSContext* ctx, struct JSProperty* property, JSAtom key, JSValueConst object, JSValue value,
                          int flags);

// Tells `word_error` what `throwing` is about, since V8's messages name it.
#define BLAMING(subject, key, throwing)     \
  ({                                        \
    const JSValue blamed = (subject);       \
    ctx->rt->language.blamed = &blamed;     \
    ctx->rt->language.blamed_key = (key);   \
    const __auto_type outcome = (throwing); \
    ctx->rt->language.blamed = NULL;        \
    outcome;                                \
  })

// builtins.inc
static void remember_match(JSContext* ctx, JSValueConst match);

// heap_calls.inc
static JSValue js_create_from_ctor(JSContext* ctx, JSValueConst ctor, int class_id);
#define CALL_ON_HEAP(callee)                                                                     \
  if (JS_IsObject(callee) && JS_VALUE_GET_OBJ(callee)->class_id == JS_CLASS_BYTECODE_FUNCTION && \
      (opcode != OP_call_constructor || JS_VALUE_GET_OBJ(callee)->is_constructor)) {             \
    i = call_argc;                                                                               \
    goto call_on_heap;                                                                           \
  }
