// The ticks of `await` and `for await`. QuickJS's own loop closes its iterator without awaiting, and even at the end.

void qjs_set_dialect(JSContext* ctx, struct QjsDialect dialect) { DIALECT(ctx) = dialect; }

static JSPromiseData* promise_data(JSValueConst promise) { return JS_GetOpaque(promise, JS_CLASS_PROMISE); }

static void set_role(JSValueConst promise, enum PromiseRole role) {
  if (promise_data(promise)) promise_data(promise)->role = role;
}

static JSValue promise_to_await(JSContext* ctx, JSValueConst value) {
  if (!DIALECT(ctx).wraps_awaited_promises) {
    const JSValue promise = js_promise_resolve(ctx, ctx->promise_ctor, 1, &value, FALSE);
    if (DIALECT(ctx).awaits_without_promise && as_object(promise) != as_object(value)) {
      set_role(promise, PROMISE_FOR_AWAIT);
    }
    return promise;
  }
  JSValue settlers[2];
  const JSValue promise = JS_NewPromiseCapability(ctx, settlers);
  if (JS_IsException(promise)) return promise;
  JS_FreeValue(ctx, JS_CallFree(ctx, settlers[0], JS_UNDEFINED, 1, &value));
  JS_FreeValue(ctx, settlers[1]);
  return promise;
}

// Calls `then`. A promise that only stands for an `await` hands its one reaction over to a native promise instead.
static JSValue follow_thenable(JSContext* ctx, JSValueConst promise, JSValueConst thenable, JSValueConst then,
                               JSValueConst* settlers) {
  JSPromiseData* data = promise_data(promise);
  if (data->role != PROMISE_FOR_AWAIT || list_empty(data->promise_reactions) || !promise_data(thenable) ||
      !JS_IsCFunction(ctx, then, js_promise_then, 0)) {
    return JS_Call(ctx, then, thenable, 2, settlers);
  }
  const JSValue species = JS_SpeciesConstructor(ctx, thenable, ctx->promise_ctor);
  if (JS_IsException(species)) return species;
  int failed = TRUE;
  if (js_same_value(ctx, species, ctx->promise_ctor)) {
    JSPromiseReactionData* fulfilled = list_entry(data->promise_reactions[0].next, JSPromiseReactionData, link);
    JSPromiseReactionData* rejected = list_entry(data->promise_reactions[1].next, JSPromiseReactionData, link);
    JSValueConst handlers[] = {fulfilled->handler, rejected->handler};
    language_note(ctx, "await-follows-directly");
    failed = perform_promise_then(ctx, thenable, handlers, fulfilled->resolving_funcs);
  } else {
    JSValue derived[2];
    if (!check_exception_free(ctx, js_new_promise_capability(ctx, derived, species))) {
      failed = perform_promise_then(ctx, thenable, settlers, derived);
      JS_FreeValue(ctx, derived[0]);
      JS_FreeValue(ctx, derived[1]);
    }
  }
  JS_FreeValue(ctx, species);
  return failed ? JS_EXCEPTION : JS_UNDEFINED;
}

// Whether the code at `pc` throws away the value on top of the stack.
static BOOL discards_value(const JSFunctionBytecode* code, const uint8_t* pc) {
  for (;;) {
    switch (*pc) {
      case OP_goto8:
        pc += 1 + get_i8(pc + 1);
        break;
      case OP_goto16:
        pc += 1 + get_i16(pc + 1);
        break;
      case OP_put_loc0:
      case OP_set_loc0:
        // A script keeps the value of each statement, which only `eval` hands on.
        return !code->is_direct_or_indirect_eval && code->vardefs && code->vardefs->var_name == JS_ATOM__ret_;
      default:
        return *pc == OP_drop || *pc == OP_return_undef;
    }
  }
}

// For the promise that `then` is about to return.
static void mark_if_unused(JSContext* ctx, JSValueConst promise, JSValueConst species) {
  if (!DIALECT(ctx).drops_unused_results) return;
  if (JS_IsObject(species) && !js_same_value(ctx, species, ctx->promise_ctor)) return;
  const JSStackFrame* caller = ctx->rt->current_stack_frame->prev_frame;
  if (caller && JS_IsCFunction(ctx, caller->cur_func, js_promise_catch, 0)) caller = caller->prev_frame;
  const JSFunctionBytecode* code = caller ? JS_GetFunctionBytecode(caller->cur_func) : NULL;
  if (code && caller->cur_pc[-3] == OP_call_method && discards_value(code, caller->cur_pc)) {
    set_role(promise, PROMISE_UNUSED);
  }
}

// Whether `promise` takes no notice of a `then` on `result`, an object. If there is one, the trace shows no value.
static BOOL is_dropped(JSContext* ctx, JSValueConst promise, JSValueConst* result) {
  if (promise_data(promise)->role != PROMISE_UNUSED) return FALSE;
  JSObject* holder = as_object(*result);
  while (holder && !find_own_property1(holder, JS_ATOM_then)) holder = holder->shape->proto;
  if (holder) {
    language_note(ctx, "result-dropped");
    *result = JS_UNDEFINED;
  }
  return TRUE;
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
static void emit_iterator_call(JSParseState* s, BOOL awaits) {
  emit_op(s, OP_call_method);
  emit_u16(s, 0);
  if (awaits) emit_op(s, OP_await);
  emit_op(s, OP_iterator_check_object);
}

// iterator next -> value, or result at the label that is returned
static int emit_step(JSParseState* s, BOOL awaits) {
  emit_iterator_call(s, awaits);
  emit_get(s, OP_get_field2, JS_ATOM_done);
  const int label_done = emit_goto(s, OP_if_true, -1);
  emit_get(s, OP_get_field, JS_ATOM_value);
  return label_done;
}

// iterator next catch. In Node 10, the step after a `continue` counts as part of the body.
static void emit_for_of_continue(JSParseState* s, int label_bind, int label_continue, int label_break) {
  if (!DIALECT(s->ctx).closes_iterator_after_continue) return (void)emit_label(s, label_continue);
  const int label_usual = emit_goto(s, OP_goto, -1);
  emit_label(s, label_continue);
  EMIT(OP_dup3, OP_drop);
  const int label_ended = emit_step(s, FALSE);
  emit_goto(s, OP_goto, label_bind);
  emit_label(s, label_ended);
  emit_op(s, OP_drop);
  emit_goto(s, OP_goto, label_break);
  emit_label(s, label_usual);
}

// iterator ->
static void emit_async_iterator_close(JSParseState* s) {
  emit_get(s, OP_get_field2, JS_ATOM_return);
  EMIT(OP_dup, OP_is_undefined_or_null);
  const int label_absent = emit_goto(s, OP_if_true, -1);
  emit_iterator_call(s, TRUE);
  emit_op(s, OP_undefined);
  emit_label(s, label_absent);
  EMIT(OP_drop, OP_drop);
}

// iterable -> iterator next
static void emit_for_await_start(JSParseState* s) { EMIT(OP_for_await_of_start, OP_drop); }

// In the body, the stack holds: iterator next value catch
static void emit_for_await_continue(JSParseState* s, int label_continue) {
  if (!DIALECT(s->ctx).closes_iterator_after_continue) emit_label(s, label_continue);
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
static void emit_for_await_next(JSParseState* s, int label_bind, int label_continue, int label_break) {
  emit_op(s, OP_dup2);
  const int label_done = emit_step(s, TRUE);
  const int label_value = new_label(s), label_end = new_label(s);
  emit_label(s, label_value);
  const int label_threw = emit_goto(s, OP_catch, -1);
  EMIT(OP_dup2, OP_drop);
  emit_goto(s, OP_goto, label_bind);

  if (DIALECT(s->ctx).closes_iterator_after_continue) {
    emit_label(s, label_continue);
    EMIT(OP_drop, OP_drop, OP_dup2);
    const int label_failed = emit_goto(s, OP_catch, -1);
    EMIT(OP_dup3, OP_drop);
    const int label_ended = emit_step(s, TRUE);
    EMIT(OP_nip_catch, OP_nip, OP_nip);
    emit_goto(s, OP_goto, label_value);
    emit_label(s, label_ended);
    EMIT(OP_nip_catch, OP_drop);
    emit_for_await_break(s);
    emit_goto(s, OP_goto, label_end);
    emit_label(s, label_failed);
    emit_op(s, OP_nip);
  }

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
  emit_goto(s, OP_goto, label_end);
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
  const BOOL is_unchecked = magic == GEN_MAGIC_NEXT && DIALECT(ctx).closes_iterator_unchecked;
  if (JS_IsObject(result) || (is_unchecked && !JS_IsException(result))) {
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

// `data` holds a plain iterator that gave a rejected promise, and the function that passes the rejection on.
static JSValue close_unchecked(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv, int magic,
                               JSValue* data) {
  if (check_exception_free(ctx, JS_Invoke(ctx, data[0], JS_ATOM_return, 0, NULL))) {
    as_object(data[1])->u.promise_function_data->presolved->already_resolved = TRUE;
    language_note(ctx, "rejection-lost");
  }
  return JS_Throw(ctx, JS_DupValue(ctx, argv[0]));
}

static JSValue new_unchecked_closer(JSContext* ctx, JSValueConst iterator, JSValueConst reject) {
  return JS_NewCFunctionData(ctx, close_unchecked, 1, 0, 2, (JSValueConst[]){iterator, reject});
}
