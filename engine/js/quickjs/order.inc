// The ticks of `await` and `for await`. QuickJS's own loop closes its iterator without awaiting, and even at the end.

void qjs_set_dialect(JSContext* ctx, struct QjsDialect dialect) { DIALECT(ctx) = dialect; }

static JSValue promise_to_await(JSContext* ctx, JSValueConst value) {
  if (!DIALECT(ctx).wraps_awaited_promises) return js_promise_resolve(ctx, ctx->promise_ctor, 1, &value, FALSE);
  JSValue settlers[2];
  const JSValue promise = JS_NewPromiseCapability(ctx, settlers);
  if (JS_IsException(promise)) return promise;
  JS_FreeValue(ctx, JS_CallFree(ctx, settlers[0], JS_UNDEFINED, 1, &value));
  JS_FreeValue(ctx, settlers[1]);
  return promise;
}

static void emit_ops(JSParseState* s, const uint8_t* ops) {
  for (; *ops != OP_invalid; ops++) emit_op(s, *ops);
}
#define EMIT(...) emit_ops(s, (const uint8_t[]){__VA_ARGS__, OP_invalid})

static void emit_get(JSParseState* s, int op, JSAtom name) {
  emit_op(s, op);
  emit_atom(s, name);
}

// object method -> result
static void emit_awaited_call(JSParseState* s) {
  emit_op(s, OP_call_method);
  emit_u16(s, 0);
  EMIT(OP_await, OP_iterator_check_object);
}

// iterator ->
static void emit_async_iterator_close(JSParseState* s) {
  emit_get(s, OP_get_field2, JS_ATOM_return);
  EMIT(OP_dup, OP_is_undefined_or_null);
  const int label_absent = emit_goto(s, OP_if_true, -1);
  emit_awaited_call(s);
  emit_op(s, OP_undefined);
  emit_label(s, label_absent);
  EMIT(OP_drop, OP_drop);
}

// iterable -> iterator next
static void emit_for_await_start(JSParseState* s) { EMIT(OP_for_await_of_start, OP_drop); }

// In the body, the stack holds: iterator next value catch
static void emit_for_await_continue(JSParseState* s, int label_continue) {
  emit_label(s, label_continue);
  EMIT(OP_drop, OP_drop);
}

static void emit_for_await_break(JSParseState* s) {
  EMIT(OP_drop, OP_drop, OP_drop);
  emit_async_iterator_close(s);
}

// iterator next value result -> result
static void emit_for_await_return(JSParseState* s) {
  EMIT(OP_nip, OP_nip, OP_swap);
  emit_async_iterator_close(s);
}

// iterator next ->
static void emit_for_await_next(JSParseState* s, int label_bind, int label_break) {
  emit_op(s, OP_dup2);
  emit_awaited_call(s);
  emit_get(s, OP_get_field2, JS_ATOM_done);
  const int label_done = emit_goto(s, OP_if_true, -1);
  emit_get(s, OP_get_field, JS_ATOM_value);
  const int label_threw = emit_goto(s, OP_catch, -1);
  EMIT(OP_dup2, OP_drop);
  emit_goto(s, OP_goto, label_bind);

  // The body's error wins over any that closing gives.
  emit_label(s, label_threw);
  EMIT(OP_nip, OP_nip, OP_swap);
  const int label_closed = emit_goto(s, OP_catch, -1);
  EMIT(OP_dup2, OP_drop);
  emit_async_iterator_close(s);
  EMIT(OP_drop, OP_undefined);
  emit_label(s, label_closed);
  EMIT(OP_drop, OP_drop, OP_throw);

  emit_label(s, label_break);
  emit_for_await_break(s);
  const int label_end = emit_goto(s, OP_goto, -1);
  emit_label(s, label_done);
  EMIT(OP_drop, OP_drop, OP_drop);
  emit_label(s, label_end);
}

// value -> result, or reason at the label
static void emit_await_or_goto(JSParseState* s, int label_rejected) {
  const int label_threw = emit_goto(s, OP_catch, -1);
  EMIT(OP_dup2, OP_drop, OP_await, OP_nip_catch, OP_nip);
  const int label_fulfilled = emit_goto(s, OP_goto, -1);
  emit_label(s, label_threw);
  emit_op(s, OP_nip);
  emit_goto(s, OP_goto, label_rejected);
  emit_label(s, label_fulfilled);
}

static void emit_implicit_return(JSParseState* s) {
  const BOOL awaits = s->cur_func->func_kind == JS_FUNC_ASYNC_GENERATOR && DIALECT(s->ctx).awaits_implicit_return;
  if (awaits) emit_op(s, OP_undefined);
  emit_return(s, awaits);
}

// Ends a generator whose `yield*` was told to return, once its iterator is done.
// iterator next unused value ->
static void emit_delegated_return(JSParseState* s) {
  const JSFunctionKindEnum kind = s->cur_func->func_kind;
  // Only in an async generator does `emit_return` await.
  s->cur_func->func_kind = JS_FUNC_GENERATOR;
  EMIT(OP_nip, OP_nip, OP_nip);
  emit_return(s, TRUE);
  s->cur_func->func_kind = kind;
}

JSValue qjs_async_iterator_of(JSContext* ctx, JSValueConst iterable) { return JS_GetIterator(ctx, iterable, TRUE); }

// Calls a method of an iterator that is used as an async one. Returns the result's value.
static JSValue step_plain_iterator(JSContext* ctx, JSValueConst iterator, JSValueConst method, int argc,
                                   JSValueConst* argv, int magic, int* done) {
  const JSValue result = JS_Call(ctx, method, iterator, min_int(argc, 1), argv);
  JSValue value = result;
  if (JS_IsObject(result)) {
    value = JS_IteratorGetCompleteValue(ctx, result, done);
  } else if (!JS_IsException(result)) {
    value = BLAMING(result, JS_ATOM_NULL, JS_ThrowTypeError(ctx, "iterator must return an object"));
  }
  JS_FreeValue(ctx, result);
  if (JS_IsException(value) && magic != GEN_MAGIC_RETURN && DIALECT(ctx).closes_iterator_on_failure) {
    JS_IteratorClose(ctx, iterator, TRUE);
  }
  return value;
}
