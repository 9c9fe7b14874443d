// Calls that go through C use the stack of the engine that runs our WebAssembly, which has half a megabyte in a
// Chromium Worker and can't be measured. QuickJS measures a stack of its own, so each call takes in step from that one.
// Calls and JSON move to a new stack in good time. Other recursion, such as the parser's, must fit in what is left.

enum { BYTECODE_CALL_BYTES = 20, NATIVE_CALL_BYTES = 170, ALL_STACKS_BYTES = 6 << 20 };

void qjs_set_stack(JSContext* ctx, size_t bytes, size_t call_bytes) {
  JS_SetMaxStackSize(ctx->rt, bytes);
  ctx->rt->language.reserved_stack = bytes - call_bytes;
}

static BOOL is_into_reserve(const JSRuntime* rt) {
  return js_get_stack_pointer() - rt->language.reserved_stack < rt->stack_limit;
}

static BOOL needs_new_stack(const JSRuntime* rt) {
  return is_into_reserve(rt) && rt->stack_top - js_get_stack_pointer() + rt->stack_size < ALL_STACKS_BYTES;
}

// A call of `JS_CallInternal`, or of a function that is adapted to its parameters.
struct MovedCall {
  __typeof__(JS_CallInternal)* callee;
  JSContext* ctx;
  JSValue values[3];
  int count;
  void* pointer;
  int flags;
  JSValue result;
};

static void make_moved_call(void* data) {
  struct MovedCall* call = data;
  call->result = call->callee(call->ctx, call->values[0], call->values[1], call->values[2], call->count, call->pointer, call->flags);
}

// The call lies in this frame, so that it does not add to that of each recursive caller.
static no_inline JSValue move_call(__typeof__(JS_CallInternal)* callee, JSContext* ctx, JSValue first, JSValue second,
                                   JSValue third, int count, void* pointer, int flags) {
  JSRuntime* rt = ctx->rt;
  struct MovedCall call = {callee, ctx, {first, second, third}, count, pointer, flags};
  const uintptr_t limit = rt->stack_limit;
  rt->stack_limit = js_get_stack_pointer() - rt->stack_size;
  language_call_on_new_stack(ctx, make_moved_call, &call);
  rt->stack_limit = limit;
  return call.result;
}

// The interpreter's frame is large, so native functions are called without it. Binaryen would inline a direct call.
static __typeof__(interpret)* const volatile kInterpret = interpret;

// Every few milliseconds.
static BOOL is_time_to_reenter(JSRuntime* rt) { return ++rt->language.reentry_chances % 128 == 0 && !is_into_reserve(rt); }

static JSValue reenter_interpreter(JSContext* ctx, JSValue* paused) {
  return kInterpret(ctx, JS_UNDEFINED, JS_UNDEFINED, JS_UNDEFINED, 0, paused, CALL_FLAG_REENTERS);
}

static JSValue JS_CallInternal(JSContext* ctx, JSValueConst function, JSValueConst self, JSValueConst new_target,
                               int argc, JSValue* argv, int flags) {
  JSRuntime* rt = ctx->rt;
  if (unlikely(is_into_reserve(rt))) {
    if (needs_new_stack(rt)) return move_call(JS_CallInternal, ctx, function, self, new_target, argc, argv, flags);
    // The libraries go on, since they must still be able to report the error.
    const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
    if (code && code->has_debug) return JS_ThrowStackOverflow(ctx);
  }
  JSClassCall* native = JS_IsObject(function) ? rt->class_array[JS_VALUE_GET_OBJ(function)->class_id].call : NULL;
  if (native && js_poll_interrupts(ctx)) return JS_EXCEPTION;
  const int bytes = native ? NATIVE_CALL_BYTES : BYTECODE_CALL_BYTES;
  rt->stack_limit += bytes;
  const JSValue result = native ? probe_call_class(ctx, native, function, self, argc, argv, flags)
                                : kInterpret(ctx, function, self, new_target, argc, argv, flags);
  rt->stack_limit -= bytes;
  return result;
}

// `includes` would take seconds over deep data.
static BOOL is_being_written(JSContext* ctx, JSValueConst open_objects, JSValueConst object) {
  JSValue* items = NULL;
  uint32_t count = 0;
  js_get_fast_array(ctx, open_objects, &items, &count);
  while (count > 0 && JS_VALUE_GET_OBJ(items[count - 1]) != as_object(object)) count--;
  return count > 0;
}

static JSValue write_json(JSContext* ctx, JSValue holder, JSValue value, JSValue indent, int count, JSValue* writer, int flags) {
  return JS_NewInt32(ctx, js_json_to_str(ctx, (JSONStringifyContext*)writer, holder, value, indent));
}

static int write_json_on_new_stack(JSContext* ctx, void* writer, JSValueConst holder, JSValue value, JSValueConst indent) {
  return JS_VALUE_GET_INT(move_call(write_json, ctx, holder, value, indent, 0, writer, 0));
}

static JSValue read_json(JSContext* ctx, JSValue first, JSValue second, JSValue third, int count, JSValue* parser, int flags) {
  return json_parse_value((JSParseState*)parser);
}

static JSValue read_json_on_new_stack(JSParseState* s) {
  return move_call(read_json, s->ctx, JS_UNDEFINED, JS_UNDEFINED, JS_UNDEFINED, 0, s, 0);
}
