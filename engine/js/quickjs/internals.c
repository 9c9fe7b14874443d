// QuickJS is compiled as part of this file, so that our code can read its private structures without patching them.
#include "js/quickjs/internals.h"

#include "quickjs.c"  // NOLINT(bugprone-suspicious-include)

// These come after it.
#include "js/quickjs/glue.inc"
#include "js/quickjs/inspection.inc"

static JSObject* as_object(JSValueConst value) { return JS_IsObject(value) ? JS_VALUE_GET_OBJ(value) : NULL; }

static struct QjsHandler describe_callback(enum QjsHandlerKind kind, JSValueConst function) {
  const JSBoundFunction* bound = NULL;
  while ((bound = JS_GetOpaque(function, JS_CLASS_BOUND_FUNCTION))) function = bound->func_obj;
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  return (struct QjsHandler){kind, function, code ? code->probe_site : 0, 0};
}

static struct QjsHandler describe_resumption(const JSAsyncFunctionState* state) {
  struct QjsHandler handler = describe_callback(QJS_HANDLER_AWAIT, state->frame.cur_func);
  handler.suspension = state->frame.probe_suspension;
  if (handler.definition == 0) handler.kind = QJS_HANDLER_INTERNAL;
  return handler;
}

static struct QjsHandler describe_builtin(const JSCFunctionDataRecord* record) {
  if (record->func == js_promise_then_finally_func) return describe_callback(QJS_HANDLER_FINALLY, record->data[1]);
  if (record->func == js_async_generator_resolve_function && record->magic < 2) {
    const JSAsyncGeneratorData* generator = JS_GetOpaque(record->data[0], JS_CLASS_ASYNC_GENERATOR);
    if (generator && generator->func_state) return describe_resumption(generator->func_state);
  }
  const BOOL combines = record->func == js_promise_all_resolve_element;
  return describe_callback(combines ? QJS_HANDLER_COMBINATOR : QJS_HANDLER_INTERNAL, JS_UNDEFINED);
}

struct QjsHandler qjs_describe_handler(JSValueConst handler) {
  const JSObject* object = as_object(handler);
  switch (object ? object->class_id : 0) {
    case 0:
      return describe_callback(QJS_HANDLER_NONE, JS_UNDEFINED);
    case JS_CLASS_ASYNC_FUNCTION_RESOLVE:
    case JS_CLASS_ASYNC_FUNCTION_REJECT:
      return describe_resumption(object->u.async_function_data);
    case JS_CLASS_PROMISE_RESOLVE_FUNCTION:
    case JS_CLASS_PROMISE_REJECT_FUNCTION:
      return describe_callback(QJS_HANDLER_RESOLVER, handler);
    case JS_CLASS_C_FUNCTION_DATA:
      return describe_builtin(object->u.c_function_data_record);
    default:
      return describe_callback(QJS_HANDLER_CALLBACK, handler);
  }
}

JSValue qjs_peek(JSValueConst object, JSAtom name) {
  JSProperty* property = NULL;
  const JSShapeProperty* shape = as_object(object) ? find_own_property(&property, as_object(object), name) : NULL;
  return shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_NORMAL ? property->u.value : JS_UNDEFINED;
}

JSValue qjs_function_name(JSValueConst function) { return qjs_peek(function, JS_ATOM_name); }

JSValue qjs_constructor_name(JSValueConst object) {
  for (JSObject* proto = as_object(object)->shape->proto; proto; proto = proto->shape->proto) {
    const JSValue constructor = qjs_peek(JS_MKPTR(JS_TAG_OBJECT, proto), JS_ATOM_constructor);
    if (JS_IsObject(constructor)) return qjs_function_name(constructor);
  }
  return JS_UNDEFINED;
}

enum QjsObjectKind qjs_object_kind(JSValueConst object) {
  switch (as_object(object)->class_id) {
    case JS_CLASS_OBJECT:
      return QJS_OBJECT;
    case JS_CLASS_ARRAY:
      return QJS_ARRAY;
    case JS_CLASS_PROMISE:
      return QJS_PROMISE;
    case JS_CLASS_MAP:
      return QJS_MAP;
    case JS_CLASS_SET:
      return QJS_SET;
    case JS_CLASS_ERROR:
      return QJS_ERROR;
    default:
      return QJS_OTHER;
  }
}

JSValue qjs_error_message(JSValueConst error) { return qjs_peek(error, JS_ATOM_message); }

uint32_t qjs_array_length(JSValueConst array) {
  const JSValue length = qjs_peek(array, JS_ATOM_length);
  return JS_VALUE_GET_TAG(length) == JS_TAG_INT ? JS_VALUE_GET_INT(length) : (uint32_t)JS_VALUE_GET_FLOAT64(length);
}

uint32_t qjs_promise_id(JSValueConst promise) {
  const JSPromiseData* data = JS_GetOpaque(promise, JS_CLASS_PROMISE);
  return data ? data->probe_id : 0;
}

void qjs_mark_promise_handled(JSValueConst promise) {
  JSPromiseData* data = JS_GetOpaque(promise, JS_CLASS_PROMISE);
  if (data) data->is_handled = TRUE;
}

int qjs_then(JSContext* ctx, JSValueConst promise, JSValueConst on_fulfilled, JSValueConst on_rejected) {
  JSValueConst handlers[] = {on_fulfilled, on_rejected};
  JSValueConst no_capability[] = {JS_UNDEFINED, JS_UNDEFINED};
  return JS_GetOpaque2(ctx, promise, JS_CLASS_PROMISE) ? perform_promise_then(ctx, promise, handlers, no_capability)
                                                       : -1;
}

void qjs_hide_code(JSValueConst bytecode) {
  JSFunctionBytecode* code = JS_VALUE_GET_PTR(bytecode);
  code->probe_site = 0;
  for (int at = 0; at < code->byte_code_len; at += short_opcode_info(code->byte_code_buf[at]).size) {
    if (code->byte_code_buf[at] == OP_probe) memset(code->byte_code_buf + at, OP_nop, opcode_info[OP_probe].size);
  }
}

void qjs_seed_random(JSContext* ctx, uint64_t seed) {
  // Xorshift needs a state that is not zero, and gives small first numbers for a small one.
  ctx->random_state = (2 * seed + 1) * 0x9E3779B97F4A7C15ULL;
}

JSValue qjs_throw_uncatchable(JSContext* ctx) {
  JS_ThrowInterrupted(ctx);
  return JS_EXCEPTION;
}

#include "js/quickjs/language.inc"
