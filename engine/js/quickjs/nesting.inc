// Calls that go through C use the stack of the engine that runs our WebAssembly, which has half a megabyte in a
// Chromium Worker and can't be measured. QuickJS measures a stack of its own, so each call takes in step from that one.

enum { BYTECODE_CALL_BYTES = 20, NATIVE_CALL_BYTES = 170 };
// Kept for the libraries, which must still be able to report the error.
enum { SPARE_BYTES = 10 << 10 };

static JSValue JS_CallInternal(JSContext* ctx, JSValueConst function, JSValueConst self, JSValueConst new_target,
                               int argc, JSValue* argv, int flags) {
  JSRuntime* rt = ctx->rt;
  // The interpreter's frame is large, so native functions are called without it.
  JSClassCall* native = JS_IsObject(function) ? rt->class_array[JS_VALUE_GET_OBJ(function)->class_id].call : NULL;
  if (native && js_poll_interrupts(ctx)) return JS_EXCEPTION;
  const JSFunctionBytecode* code = native ? NULL : JS_GetFunctionBytecode(function);
  if (code && code->has_debug && js_get_stack_pointer() - SPARE_BYTES < rt->stack_limit) return JS_ThrowStackOverflow(ctx);
  const int bytes = native ? NATIVE_CALL_BYTES : BYTECODE_CALL_BYTES;
  rt->stack_limit += bytes;
  rt->language.nesting++;
  const JSValue result = native ? probe_call_class(ctx, native, function, self, argc, argv, flags)
                                : interpret(ctx, function, self, new_target, argc, argv, flags);
  rt->language.nesting--;
  rt->stack_limit -= bytes;
  return result;
}

static JSValue find_accessor(JSValueConst object, JSAtom name, BOOL sets) {
  for (JSObject* at = as_object(object); at && !at->is_exotic; at = at->shape->proto) {
    JSProperty* property = NULL;
    const JSShapeProperty* shape = find_own_property(&property, at, name);
    if (!shape) continue;
    if ((shape->flags & JS_PROP_TMASK) != JS_PROP_GETSET) break;
    JSObject* accessor = sets ? property->u.getset.setter : property->u.getset.getter;
    return accessor ? JS_MKPTR(JS_TAG_OBJECT, accessor) : JS_UNDEFINED;
  }
  return JS_UNDEFINED;
}

static BOOL has_class(JSValueConst value, JSClassID id) { return as_object(value) && as_object(value)->class_id == id; }

static BOOL is_builtin(JSValueConst value, void* function) {
  return has_class(value, JS_CLASS_C_FUNCTION) && (void*)as_object(value)->u.cfunc.c_function.generic == function;
}

static struct IndirectCall* new_indirect_call(JSContext* ctx, JSValue callee, JSValue self, uint32_t count,
                                              const JSValue* arguments) {
  const JSBoundFunction* bound = JS_GetOpaque(callee, JS_CLASS_BOUND_FUNCTION);
  if (bound) callee = bound->func_obj, self = bound->this_val;
  if (!has_class(callee, JS_CLASS_BYTECODE_FUNCTION) && !has_class(callee, JS_CLASS_ASYNC_FUNCTION)) return NULL;
  const uint32_t before = bound ? bound->argc : 0;
  struct IndirectCall* call = js_mallocz_rt(ctx->rt, sizeof(*call) + sizeof(JSValue) * (2 + before + count));
  if (!call) return NULL;
  call->count = (int)(before + count);
  call->result = call->list = call->item = JS_UNDEFINED;
  call->stack[0] = JS_DupValue(ctx, self);
  call->stack[1] = JS_DupValue(ctx, callee);
  for (uint32_t at = 0; at < before + count; at++) {
    call->stack[2 + at] = JS_DupValue(ctx, at < before ? bound->argv[at] : arguments[at - before]);
  }
  return call;
}

static struct IndirectCall* new_applied_call(JSContext* ctx, JSValue callee, JSValue self, JSValue list) {
  const BOOL is_list = has_class(list, JS_CLASS_ARRAY) || has_class(list, JS_CLASS_ARGUMENTS) ||
                       has_class(list, JS_CLASS_MAPPED_ARGUMENTS);
  uint32_t count = 0;
  JSValue* arguments = is_list ? build_arg_list(ctx, &count, list) : NULL;
  if (!arguments) return NULL;
  struct IndirectCall* call = new_indirect_call(ctx, callee, self, count, arguments);
  free_arg_list(ctx, arguments, count);
  return call;
}

static struct IndirectCall* new_walk(JSContext* ctx, int kind, JSValue list, JSValue callback, JSValue self) {
  JSValue* items = NULL;
  uint32_t length = 0;
  if (kind > special_filter || !has_class(callback, JS_CLASS_BYTECODE_FUNCTION) ||
      !js_get_fast_array(ctx, list, &items, &length) || length == 0 || length != qjs_array_length(list)) {
    return NULL;
  }
  struct IndirectCall* call = new_indirect_call(ctx, callback, self, 3, (JSValue[]){items[0], JS_NewInt32(ctx, 0), list});
  if (!call) return NULL;
  call->list = JS_DupValue(ctx, list);
  call->item = JS_DupValue(ctx, items[0]);
  call->kind = kind;
  call->length = length;
  return call;
}

// Takes what a walk's callback gave. On FALSE, `outcome` becomes what the walk gives.
static BOOL repeat_indirect_call(JSContext* ctx, struct IndirectCall* call, JSValue* outcome) {
  if (!JS_IsObject(call->list) || JS_IsException(*outcome)) return FALSE;
  const BOOL is_true = JS_ToBool(ctx, *outcome);
  const BOOL is_test = call->kind == special_every || call->kind == special_some;
  int status = 0;
  if (call->kind == special_map || (call->kind == special_filter && is_true)) {
    const BOOL maps = call->kind == special_map;
    status = JS_DefinePropertyValueUint32(ctx, call->result, maps ? call->index : call->kept++,
                                          JS_DupValue(ctx, maps ? *outcome : call->item), JS_PROP_C_W_E | JS_PROP_THROW);
  }
  JS_FreeValue(ctx, *outcome);
  const BOOL is_decided = is_test && is_true == (call->kind == special_some);
  while (status >= 0 && !is_decided && ++call->index < call->length) {
    JSValue item = JS_UNDEFINED;
    status = JS_TryGetPropertyInt64(ctx, call->list, call->index, &item);
    if (status <= 0) continue;
    set_value(ctx, &call->item, item);
    set_value(ctx, call->stack + 2, JS_DupValue(ctx, item));
    set_value(ctx, call->stack + 3, JS_NewUint32(ctx, call->index));
    set_value(ctx, call->stack + 4, JS_DupValue(ctx, call->list));
    ctx->rt->language.indirect = call;
    return TRUE;
  }
  *outcome = status < 0 ? JS_EXCEPTION : is_test ? JS_NewBool(ctx, is_true) : JS_DupValue(ctx, call->result);
  return FALSE;
}

// `operand` is the opcode's own. On FALSE, the call is made the usual way, which also meets any error again.
static BOOL open_indirect_call(JSContext* ctx, JSValue* top, int opcode, uint32_t operand) {
  struct IndirectCall* call = NULL;
  struct ProbeFrame native = {JS_UNDEFINED};
  int popped = 0;
  if (opcode == OP_get_field) {
    popped = 1;
    call = new_indirect_call(ctx, find_accessor(top[-1], operand, FALSE), top[-1], 0, NULL);
  } else if (opcode == OP_put_field) {
    popped = 2;
    call = new_indirect_call(ctx, find_accessor(top[-2], operand, TRUE), top[-2], 1, top - 1);
  } else if (opcode == OP_apply) {
    popped = 3;
    if (operand != 1) call = new_applied_call(ctx, top[-3], top[-2], top[-1]);
  } else if (opcode != OP_call_constructor) {
    JSValue* const arguments = top - operand;
    const JSValue self = PASSES_THIS(opcode) ? arguments[-2] : JS_UNDEFINED;
    popped = (int)operand + (PASSES_THIS(opcode) ? 2 : 1);
    if (has_class(arguments[-1], JS_CLASS_C_FUNCTION)) native = (struct ProbeFrame){arguments[-1], self};
    if (operand >= 1 && is_builtin(native.function, js_function_call)) {
      call = new_indirect_call(ctx, self, arguments[0], operand - 1, arguments + 1);
    } else if (operand >= 2 && is_builtin(native.function, js_function_apply)) {
      if (as_object(native.function)->u.cfunc.magic == 0) call = new_applied_call(ctx, self, arguments[0], arguments[1]);
    } else if (operand >= 1 && is_builtin(native.function, js_array_every)) {
      call = new_walk(ctx, as_object(native.function)->u.cfunc.magic, self, arguments[0], operand > 1 ? arguments[1] : JS_UNDEFINED);
    } else {
      call = new_indirect_call(ctx, arguments[-1], self, operand, arguments);
    }
  }
  if (!call) return FALSE;
  call->popped = popped;
  call->passes_native = JS_IsObject(native.function);
  BOOL is_open = !call->passes_native || probe_enter(ctx, &native) == 0;
  if (is_open && has_class(call->stack[1], JS_CLASS_ASYNC_FUNCTION)) {
    call->async = async_func_init(ctx, call->stack[1], call->stack[0], call->count, call->stack + 2);
    if (call->async) call->result = JS_NewPromiseCapability(ctx, call->async->resolving_funcs);
    is_open = call->async != NULL;
  } else if (is_open && (call->kind == special_map || call->kind == special_filter)) {
    call->result = JS_ArraySpeciesCreate(ctx, call->list, JS_NewUint32(ctx, call->kind == special_map ? call->length : 0));
  }
  is_open = is_open && !JS_IsException(call->result);
  ctx->rt->language.indirect = call;
  if (!is_open) close_indirect_call(ctx, call, JS_EXCEPTION);
  return is_open;
}

// Takes what the function's code gave, and returns what the call gives.
static JSValue close_indirect_call(JSContext* ctx, struct IndirectCall* call, JSValue outcome) {
  if (call->async && JS_IsObject(call->result)) {
    ctx->rt->language.first_outcome = &outcome;
    js_async_function_resume(ctx, call->async);
    outcome = JS_DupValue(ctx, call->result);
  }
  if (call->async) async_func_free(ctx->rt, call->async);
  if (call->passes_native) {
    probe_exit(ctx, JS_IsException(outcome) ? PROBE_THREW : PROBE_RETURNED, ctx->rt->current_exception);
  }
  for (int at = 0; at < 2 + call->count; at++) JS_FreeValue(ctx, call->stack[at]);
  JS_FreeValue(ctx, call->result);
  JS_FreeValue(ctx, call->list);
  JS_FreeValue(ctx, call->item);
  js_free(ctx, call);
  return outcome;
}
