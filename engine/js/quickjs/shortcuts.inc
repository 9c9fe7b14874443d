// Quicker ways to the same results, for what asynchronous code does most.

static JSValue new_pending_promise(JSContext* ctx) {
  const JSValue promise = JS_NewObjectClass(ctx, JS_CLASS_PROMISE);
  JSPromiseData* data = JS_IsException(promise) ? NULL : js_mallocz(ctx, sizeof(*data));
  if (!data) {
    JS_FreeValue(ctx, promise);
    return JS_EXCEPTION;
  }
  init_list_head(&data->promise_reactions[0]);
  init_list_head(&data->promise_reactions[1]);
  data->promise_result = JS_UNDEFINED;
  JS_SetOpaque(promise, data);
  data->probe_id = probe_promise_created(ctx);
  return promise;
}

// No code can see the executor that `Promise` itself would be given.
static JSValue new_builtin_capability(JSContext* ctx, JSValue* settlers) {
  const JSValue promise = new_pending_promise(ctx);
  if (JS_IsException(promise) || js_create_resolving_functions(ctx, settlers, promise) == 0) return promise;
  JS_FreeValue(ctx, promise);
  return JS_EXCEPTION;
}

// Nor can any see the functions that settle what `then` returns, so the promise itself stands in for both.
static JSValue new_derived_capability(JSContext* ctx, JSValue* settlers, JSValueConst species) {
  if (JS_IsObject(species) && as_object(species) != as_object(ctx->promise_ctor)) {
    return js_new_promise_capability(ctx, settlers, species);
  }
  const JSValue promise = new_pending_promise(ctx);
  for (int index = 0; index < 2; index++) settlers[index] = JS_DupValue(ctx, promise);
  return promise;
}

// Whether it is `Promise`, and still has the getter of `Symbol.species` that it was made with.
static BOOL is_own_species(JSContext* ctx, JSValueConst constructor) {
  if (as_object(constructor) != as_object(ctx->promise_ctor)) return FALSE;
  JSProperty* property = NULL;
  const JSShapeProperty* shape = find_own_property(&property, as_object(constructor), JS_ATOM_Symbol_species);
  const JSObject* getter = shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_GETSET ? property->u.getset.getter : NULL;
  return getter && getter->class_id == JS_CLASS_C_FUNCTION && getter->u.cfunc.c_function.getter == js_get_this;
}

// For a value that can't be a thenable.
static JSValue new_settled_promise(JSContext* ctx, JSValueConst value, int rejected) {
  const JSValue promise = new_pending_promise(ctx);
  if (!JS_IsException(promise)) fulfill_or_reject_promise(ctx, promise, value, rejected);
  return promise;
}

// QuickJS frees a shape with its last object, so each function would build its own again, a property at a time.
// These objects hold on to the common shapes. They hang on a prototype slot that no class uses.
static void keep_common_shapes(JSContext* ctx) {
  const JSValue kept = JS_NewArray(ctx);
  const JSClassID classes[] = {JS_CLASS_BYTECODE_FUNCTION, JS_CLASS_ASYNC_FUNCTION, JS_CLASS_PROMISE};
  const JSAtom names[] = {JS_ATOM_length, JS_ATOM_name};
  for (int kind = 0; kind < countof(classes); kind++) {
    for (int count = 0; count <= countof(names); count++) {
      const JSValue object = JS_NewObjectProto(ctx, ctx->class_proto[classes[kind]]);
      for (int index = 0; index < count; index++) {
        JS_DefinePropertyValue(ctx, object, names[index], JS_UNDEFINED, JS_PROP_CONFIGURABLE);
      }
      append_slot(ctx, kept, object);
      JS_FreeValue(ctx, object);
    }
  }
  JS_SetClassProto(ctx, JS_CLASS_FOR_IN_ITERATOR, kept);
}
