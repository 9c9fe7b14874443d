// The built-ins that QuickJS lacks. Most are only a name until their first call, which loads a guest library.

static JSValue capture_stack_trace(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv) {
  if (!JS_IsObject(argv[0])) return JS_ThrowTypeErrorNotAnObject(ctx);
  capture_stack(ctx, argv[0], argv[1]);
  return JS_HasException(ctx) ? JS_EXCEPTION : JS_UNDEFINED;
}

static JSValue is_error(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv) {
  return JS_NewBool(ctx, JS_IsError(ctx, argv[0]));
}

// `RegExp.$1` and its like read the snippet's last match, which waits under a key that no code can name.
static void remember_match(JSContext* ctx, JSValueConst match) {
  if (JS_IsNull(match) || qjs_library_is_running(ctx)) return;
  JS_DefinePropertyValue(ctx, ctx->function_proto, JS_ATOM_Private_brand, JS_DupValue(ctx, match), JS_PROP_C_W_E);
}

static JSValue get_last_capture(JSContext* ctx, JSValueConst self, int index) {
  const JSValue match = qjs_peek(ctx->function_proto, JS_ATOM_Private_brand);
  const JSValue capture = JS_IsObject(match) ? JS_GetPropertyUint32(ctx, match, index) : JS_UNDEFINED;
  return JS_IsUndefined(capture) ? JS_AtomToString(ctx, JS_ATOM_empty_string) : capture;
}

// Each row gives an owner, the library (none, if we don't model them), and names, each after its number of parameters.
static const struct {
  const char *owner, *library, *methods;
} kLazyBuiltins[] = {
    {"Promise", "builtins", "1try "},
    {"Array", "builtins", "1fromAsync "},
    {"Map.prototype", "builtins", "2getOrInsert 2getOrInsertComputed "},
    {"WeakMap.prototype", "builtins", "2getOrInsert 2getOrInsertComputed "},
    {"RegExp", "collections", "1escape "},
    {"Set.prototype", "collections",
     "1union 1intersection 1difference 1symmetricDifference 1isSubsetOf 1isSupersetOf 1isDisjointFrom "},
    {"Iterator.prototype", "collections",
     "1map 1filter 1take 1drop 1flatMap 1reduce 0toArray 1forEach 1some 1every 1find "},
    {"Date.prototype", "intl", "0toLocaleString 0toLocaleDateString 0toLocaleTimeString "},
    {"Number.prototype", "intl", "0toLocaleString "},
    {"BigInt.prototype", "intl", "0toLocaleString "},
    {"Array.prototype", "intl", "0toLocaleString "},
    {"String.prototype", "intl", "1localeCompare "},
    {"ArrayBuffer.prototype", NULL, "1resize 0transfer 0transferToFixedLength "},
    {"DataView.prototype", NULL, "1getFloat16 2setFloat16 "},
    {"Uint8Array", NULL, "1fromBase64 1fromHex "},
    {"Uint8Array.prototype", NULL, "0toBase64 0toHex 1setFromBase64 1setFromHex "},
    {"JSON", NULL, "1rawJSON 1isRawJSON "},
    {"Math", NULL, "1f16round 1sumPrecise "},
};

static JSValue call_lazy_builtin(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv, int row) {
  return language_call_builtin(ctx, kLazyBuiltins[row].library, kLazyBuiltins[row].owner,
                               ctx->rt->current_stack_frame->cur_func, self, argc, argv);
}

// Borrowed.
static JSValue find_owner(JSContext* ctx, const char* path) {
  const size_t length = strcspn(path, ".");
  const JSAtom name = JS_NewAtomLen(ctx, path, length);
  const JSValue root = JS_GetProperty(ctx, ctx->global_obj, name);
  JS_FreeAtom(ctx, name);
  JS_FreeValue(ctx, root);
  if (JS_IsUndefined(root)) return ctx->iterator_proto;
  return path[length] ? qjs_peek(root, JS_ATOM_prototype) : root;
}

static const JSCFunctionListEntry kErrorStatics[] = {
    JS_CFUNC_DEF("captureStackTrace", 2, capture_stack_trace),
    JS_CFUNC_DEF("isError", 1, is_error),
    JS_PROP_INT32_DEF("stackTraceLimit", 10, JS_PROP_C_W_E),
};

#define CAPTURE(index) JS_CGETSET_MAGIC_DEF("$" #index, get_last_capture, NULL, index)
static const JSCFunctionListEntry kRegExpStatics[] = {
    JS_CGETSET_MAGIC_DEF("lastMatch", get_last_capture, NULL, 0),
    CAPTURE(1), CAPTURE(2), CAPTURE(3), CAPTURE(4), CAPTURE(5), CAPTURE(6), CAPTURE(7), CAPTURE(8), CAPTURE(9),
};

void qjs_add_builtins(JSContext* ctx) {
  keep_common_shapes(ctx);
  JS_SetPropertyFunctionList(ctx, find_owner(ctx, "Error"), kErrorStatics, countof(kErrorStatics));
  JS_SetPropertyFunctionList(ctx, ctx->regexp_ctor, kRegExpStatics, countof(kRegExpStatics));
  for (int row = 0; row < countof(kLazyBuiltins); row++) {
    const JSValue owner = find_owner(ctx, kLazyBuiltins[row].owner);
    for (const char *at = kLazyBuiltins[row].methods, *end; (end = strchr(at, ' ')); at = end + 1) {
      char name[32] = {0};
      memcpy(name, at + 1, end - at - 1);
      const JSValue method = JS_NewCFunctionMagic(ctx, call_lazy_builtin, name, *at - '0', JS_CFUNC_generic_magic, row);
      JS_DefinePropertyValueStr(ctx, owner, name, method, HIDDEN_PROPERTY);
    }
  }
}
