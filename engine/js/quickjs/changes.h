// What the patch calls where QuickJS must behave as V8 does. language.inc defines it, after QuickJS's private types.
#pragma once

#include "js/quickjs/language.h"

struct JSFunctionDef;
struct JSParseState;
struct JSProperty;
struct JSStackFrame;

typedef struct {
  struct QjsDialect dialect;
  // What the error being thrown is about. Borrowed.
  const JSValue* blamed;
  JSAtom blamed_key;
  // The columns that the host's own code takes on the first line.
  int first_line_indent;
  // A global is being looked up only because a `var` declares it.
  BOOL declares_var;
  // Counts chances to leave the interpreter in folded code.
  uint32_t reentry_chances;
  // The part of each stack that calls leave alone.
  size_t reserved_stack;
  // Where the room that a recursive function sets aside lies, so that the compiler keeps it.
  void* padding;
} LanguageState;

#define DIALECT(ctx) ((ctx)->rt->language.dialect)

// Not even Binaryen inlines it, so it stays out of the engine's first module unless everyday snippets call it.
#define APART __attribute__((noinline, used))

// shortcuts.inc
static JSValue new_builtin_capability(JSContext* ctx, JSValue* settlers);
static JSValue new_derived_capability(JSContext* ctx, JSValue* settlers, JSValueConst species);
static JSValue settle_promise(JSContext* ctx, JSValueConst promise, JSValueConst resolution, BOOL is_reject);
static BOOL is_own_species(JSContext* ctx, JSValueConst constructor);
static JSValue new_settled_promise(JSContext* ctx, JSValueConst value, int rejected);

// counting.inc
static void skip_counting_turns(JSContext* ctx, struct JSStackFrame* sf, const uint8_t* head);
static int skip_counting_call(JSContext* ctx, const uint8_t* pc, JSValue* sp);

// order.inc
// The promises that some engines do without: the one that `await` makes, and that of a `then` whose result is not used.
enum PromiseRole { PROMISE_ORDINARY, PROMISE_FOR_AWAIT, PROMISE_UNUSED };
static JSValue promise_to_await(JSContext* ctx, JSValueConst value);
static JSValue follow_thenable(JSContext* ctx, JSValueConst promise, JSValueConst thenable, JSValueConst then,
                               JSValueConst* settlers);
static void mark_if_unused(JSContext* ctx, JSValueConst promise, JSValueConst species);
static BOOL is_dropped(JSContext* ctx, JSValueConst promise, JSValueConst* result);
static JSValue new_unchecked_closer(JSContext* ctx, JSValueConst iterator, JSValueConst reject);
static void emit_for_of_continue(struct JSParseState* s, int label_bind, int label_continue, int label_break);
static void emit_for_await_start(struct JSParseState* s);
static void emit_for_await_continue(struct JSParseState* s, int label_continue);
static void emit_for_await_next(struct JSParseState* s, int label_bind, int label_continue, int label_break);
static void emit_for_await_break(struct JSParseState* s);
static void emit_for_await_return(struct JSParseState* s);
static void emit_await_or_goto(struct JSParseState* s, int label_rejected);
static void emit_implicit_return(struct JSParseState* s);
static void emit_delegated_return(struct JSParseState* s);
static JSValue step_plain_iterator(JSContext* ctx, JSValueConst iterator, JSValueConst method, int argc,
                                   JSValueConst* argv, int magic, int* done);

// scopes.inc
static void note_redeclared_parameter(JSContext* ctx, struct JSFunctionDef* function, JSAtom name);
static int shared_parameter_or(JSContext* ctx, struct JSFunctionDef* function, JSAtom name, int copy);
static int load_redeclared_global(JSContext* ctx, JSAtom name);

// errors.inc
static JSValue word_error(JSContext* ctx, int kind, const char* format, const char* message);
static void build_backtrace(JSContext* ctx, JSValueConst error, const char* file, int line, int column, int flags);
static void capture_stack(JSContext* ctx, JSValueConst error, JSValueConst above);
static void describe_rejection_of_all(JSContext* ctx, JSValueConst error);
static JSValue throw_nested_too_deeply(JSContext* ctx);
static JSValue throw_read_of_nullish(JSContext* ctx, JSValueConst object, JSValue key);
static void throw_search_in_primitive(JSContext* ctx, JSValueConst key, JSValueConst primitive);
static JSValue throw_not_callable(JSContext* ctx, JSValueConst value);
static JSValue throw_contradiction(JSContext* ctx, const char* trap, JSValueConst target, JSAtom key,
                                   JSValueConst result);
static void throw_at_token(struct JSParseState* s, const char* format, va_list values);
static JSValue throw_private_of_primitive(JSContext* ctx, JSValueConst primitive, JSValueConst name);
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
static JSValue keep_low_bits(JSContext* ctx, JSValue number, uint64_t bits);
static void remember_match(JSContext* ctx, JSValueConst match);
static double rounded_power(double base, double exponent);
static int check_reviver(JSContext* ctx, JSValueConst reviver);
static JSValue keep_alive(JSContext* ctx, JSValueConst target);
struct ValueSlot;
struct array_sort_context;
static void sort_as_v8(struct ValueSlot* list, size_t length, struct array_sort_context* sorting);

// effort.inc
static BOOL has_stopped(JSContext* ctx, size_t items);
static BOOL stop_compiling(JSContext* ctx, const struct JSFunctionDef* function);
static void sort_until_stopped(JSContext* ctx, void* list, size_t length, size_t size,
                               int (*compare)(const void*, const void*, void*), void* state);

// nesting.inc
// Recursive functions take little of QuickJS's own stack, and the parser's least, for what they take of the real one.
#define PAD_STACK(rt, bytes) ((rt)->language.padding = alloca(bytes))
#define PARSER_PADDING(s) (sizeof(void*) == 4 ? 3 * ((uintptr_t)(s)-js_get_stack_pointer()) : 0)

static BOOL needs_new_stack(const JSRuntime* rt);
static BOOL is_being_written(JSContext* ctx, JSValueConst open_objects, JSValueConst object);
static int write_json_on_new_stack(JSContext* ctx, void* writer, JSValueConst holder, JSValue value,
                                   JSValueConst indent);
static JSValue read_json_on_new_stack(struct JSParseState* s);

static BOOL is_time_to_reenter(JSRuntime* rt);
static JSValue reenter_interpreter(JSContext* ctx, JSValue* paused);

// heap_calls.inc
enum { CALL_FLAG_REENTERS = 1 << 3 };
static JSValue js_create_from_ctor(JSContext* ctx, JSValueConst ctor, int class_id);
#define PASSES_THIS(op) ((op) == OP_call_method || (op) == OP_tail_call_method)
#define CALL_ON_HEAP(callee)                                                                     \
  if (JS_IsObject(callee) && JS_VALUE_GET_OBJ(callee)->class_id == JS_CLASS_BYTECODE_FUNCTION && \
      (opcode != OP_call_constructor || JS_VALUE_GET_OBJ(callee)->is_constructor)) {             \
    i = call_argc;                                                                               \
    goto call_on_heap;                                                                           \
  }
