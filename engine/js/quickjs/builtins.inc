// The built-ins that QuickJS lacks. Most are only a name until their first call, which loads a guest library.

static JSValue capture_stack_trace(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv) {
  if (!JS_IsObject(argv[0])) return JS_ThrowTypeErrorNotAnObject(ctx);
  capture_stack(ctx, argv[0], argv[1]);
  return JS_HasException(ctx) ? JS_EXCEPTION : JS_UNDEFINED;
}

static JSValue is_error(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv) {
  return JS_NewBool(ctx, JS_IsError(ctx, argv[0]));
}

static JSValue set_stack_formatter(JSContext* ctx, JSValueConst self, JSValueConst formatter) {
  if (!JS_IsFunction(ctx, formatter)) return JS_UNDEFINED;
  language_refuse(ctx, "Error.prepareStackTrace");
  return JS_EXCEPTION;
}

// `caller` or `arguments` of a sloppy function's latest call. QuickJS's own getter rejects other functions.
static JSValue get_latest_call(JSContext* ctx, JSValueConst self, int wants_caller) {
  if (JS_IsException(js_throw_type_error(ctx, self, 0, NULL))) return JS_EXCEPTION;
  const JSStackFrame* frame = ctx->rt->current_stack_frame;
  while (frame && as_object(frame->cur_func) != as_object(self)) frame = frame->prev_frame;
  if (!frame) return JS_NULL;
  if (!wants_caller) return js_build_arguments(ctx, frame->arg_count, frame->arg_buf);
  do frame = frame->prev_frame;
  while (frame && !snippet_code_of(frame));
  const JSFunctionBytecode* code = frame ? snippet_code_of(frame) : NULL;
  const BOOL is_shown = code && !(code->js_mode & JS_MODE_STRICT) && code->func_name != JS_ATOM__eval_;
  return is_shown ? JS_DupValue(ctx, frame->cur_func) : JS_NULL;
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

// `input`, `leftContext`, `rightContext` and `lastParen`.
static JSValue get_about_last_match(JSContext* ctx, JSValueConst self, int which) {
  const JSValue match = qjs_peek(ctx->function_proto, JS_ATOM_Private_brand);
  const JSValue input = qjs_peek(match, JS_ATOM_input), index = qjs_peek(match, JS_ATOM_index);
  if (JS_VALUE_GET_TAG(input) != JS_TAG_STRING) return JS_AtomToString(ctx, JS_ATOM_empty_string);
  if (which == 0) return JS_DupValue(ctx, input);
  const int groups = JS_VALUE_GET_INT(qjs_peek(match, JS_ATOM_length)) - 1;
  if (which == 3) return get_last_capture(ctx, self, max_int(groups, 1));
  JSString* text = JS_VALUE_GET_STRING(input);
  const JSValue whole = get_last_capture(ctx, self, 0);
  const uint32_t start = min_uint32(JS_VALUE_GET_INT(index), text->len);
  const uint32_t length = JS_VALUE_GET_TAG(whole) == JS_TAG_STRING ? JS_VALUE_GET_STRING(whole)->len : 0;
  JS_FreeValue(ctx, whole);
  return which == 1 ? js_sub_string(ctx, text, 0, start)
                    : js_sub_string(ctx, text, min_uint32(start + length, text->len), text->len);
}

// A reviver's third parameter holds the source text of each value, which is not modelled.
static int check_reviver(JSContext* ctx, JSValueConst reviver) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(reviver);
  if (!code || code->arg_count < 3) return 0;
  language_refuse(ctx, "the context of a JSON.parse reviver");
  return -1;
}

// QuickJS frees an object the moment that nothing refers to it. Real engines seldom collect one during a short run.
static JSValue keep_alive(JSContext* ctx, JSValueConst target) {
  append_slot(ctx, ctx->class_proto[JS_CLASS_FOR_IN_ITERATOR], target);
  return target;
}

// `BigInt.asUintN`, as `number & ((1n << bits) - 1n)`. QuickJS's own takes the top bit of a whole limb for a sign.
static JSValue keep_low_bits(JSContext* ctx, JSValue number, uint64_t bits) {
  JSBigIntBuf room;
  const JSBigInt* digits =
      JS_VALUE_GET_TAG(number) == JS_TAG_SHORT_BIG_INT ? js_bigint_set_short(&room, number) : JS_VALUE_GET_PTR(number);
  if (!js_bigint_sign(digits) && bits >= (uint64_t)digits->len * JS_LIMB_BITS) return number;
  JSValue stack[] = {number, JS_NewBigInt64(ctx, 1), JS_NewBigInt64(ctx, bits)};
  BOOL failed = JS_IsException(stack[2]) || js_binary_logic_slow(ctx, stack + 3, OP_shl);
  failed = failed || js_unary_arith_slow(ctx, stack + 2, OP_dec);
  if (!failed) return js_binary_logic_slow(ctx, stack + 2, OP_and) ? JS_EXCEPTION : stack[0];
  JS_FreeValue(ctx, number);
  return JS_EXCEPTION;
}

// A number of twice the precision, as a sum.
typedef struct {
  double high, low;
} Wide;

static Wide halves_of(double value) {
  const double scaled = value * (0x1p27 + 1), high = scaled - (scaled - value);
  return (Wide){high, value - high};
}

// Dekker's product.
static Wide wide_product(Wide a, Wide b) {
  const Wide x = halves_of(a.high), y = halves_of(b.high);
  const double high = a.high * b.high;
  const double lost = x.high * y.high - high + x.high * y.low + x.low * y.high + x.low * y.low;
  const double low = lost + (a.high * b.low + a.low * b.high), sum = high + low;
  return (Wide){sum, low - (sum - high)};
}

APART double whole_power(double base, int exponent) {
  Wide power = {1, 0}, square = {base, 0};
  for (int bits = abs(exponent); bits != 0; bits >>= 1, square = wide_product(square, square)) {
    if (bits & 1) power = wide_product(power, square);
  }
  if (exponent >= 0) return power.high;
  const double guess = 1 / power.high;
  const Wide nearly_one = wide_product(power, (Wide){guess, 0});
  return guess + guess * (1 - nearly_one.high - nearly_one.low);
}

// V8 rounds nearly every power correctly. The C library's small `pow` is off in the last digit of one in ten.
static double rounded_power(double base, double exponent) {
  const double power = pow(base, exponent), size = fabs(power);
  const BOOL is_exact = base == trunc(base) && size >= 1 && size < 0x1p53;
  const BOOL is_in_range = size > 0x1p-900 && size < 0x1p900 && fabs(exponent) < 0x1p20;
  return !is_exact && is_in_range && exponent == trunc(exponent) ? whole_power(base, exponent) : power;
}

// Snippets print from comparators, and pass inconsistent ones, so a short list is compared in V8's order:
// its first run is found, and the rest is inserted by bisection.
static void sort_as_v8(ValueSlot* list, size_t length, struct array_sort_context* sorting) {
  enum { SHORT = 8, LONG = 64 };
  if (length >= LONG) return sort_until_stopped(sorting->ctx, list, length, sizeof(*list), js_array_cmp_generic, sorting);
  size_t sorted = 1;
  if (length >= (DIALECT(sorting->ctx).inserts_short_lists ? SHORT : 2)) {
    const BOOL descends = js_array_cmp_generic(list + 1, list, sorting) < 0;
    sorted = 2;
    while (sorted < length && (js_array_cmp_generic(list + sorted, list + sorted - 1, sorting) < 0) == descends) sorted++;
    for (size_t low = 0, high = sorted - 1; descends && low < high; low++, high--) {
      const ValueSlot item = list[low];
      list[low] = list[high];
      list[high] = item;
    }
  }
  for (; sorted < length; sorted++) {
    size_t low = 0;
    for (size_t high = sorted; low < high;) {
      const size_t middle = (low + high) / 2;
      js_array_cmp_generic(list + sorted, list + middle, sorting) < 0 ? (high = middle) : (low = middle + 1);
    }
    const ValueSlot item = list[sorted];
    memmove(list + low + 1, list + low, (sorted - low) * sizeof(*list));
    list[low] = item;
  }
}

// Each row gives an owner, the library (none, if we don't model them), and names, each after its number of parameters
// or, for a getter, a dot.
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
    {"String.prototype", "intl", "1localeCompare 0toLocaleUpperCase 0toLocaleLowerCase "},
    {"ArrayBuffer.prototype", NULL, "1resize 0transfer 0transferToFixedLength .resizable .maxByteLength .detached "},
    {"SharedArrayBuffer.prototype", NULL, "1grow .growable .maxByteLength "},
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
    JS_CGETSET_DEF("prepareStackTrace", NULL, set_stack_formatter),
    JS_PROP_INT32_DEF("stackTraceLimit", 10, JS_PROP_C_W_E),
};

#define CAPTURE(index) JS_CGETSET_MAGIC_DEF("$" #index, get_last_capture, NULL, index)
#define ABOUT(name, which) JS_CGETSET_MAGIC_DEF(name, get_about_last_match, NULL, which)
static const JSCFunctionListEntry kRegExpStatics[] = {
    JS_CGETSET_MAGIC_DEF("lastMatch", get_last_capture, NULL, 0),
    JS_CGETSET_MAGIC_DEF("$&", get_last_capture, NULL, 0),
    ABOUT("input", 0), ABOUT("$_", 0), ABOUT("leftContext", 1), ABOUT("$`", 1),
    ABOUT("rightContext", 2), ABOUT("$'", 2), ABOUT("lastParen", 3), ABOUT("$+", 3),
    CAPTURE(1), CAPTURE(2), CAPTURE(3), CAPTURE(4), CAPTURE(5), CAPTURE(6), CAPTURE(7), CAPTURE(8), CAPTURE(9),
};

void qjs_add_builtins(JSContext* ctx) {
  for (int wants_caller = 0; wants_caller < 2; wants_caller++) {
    const JSCFunctionType type = {.getter_magic = get_latest_call};
    JS_DefinePropertyGetSet(ctx, ctx->function_proto, wants_caller ? JS_ATOM_caller : JS_ATOM_arguments,
                            JS_NewCFunction2(ctx, type.generic, "", 0, JS_CFUNC_getter_magic, wants_caller),
                            JS_DupValue(ctx, ctx->throw_type_error), JS_PROP_CONFIGURABLE);
  }
  keep_common_shapes(ctx);
  JS_SetPropertyFunctionList(ctx, find_owner(ctx, "Error"), kErrorStatics, countof(kErrorStatics));
  JS_SetPropertyFunctionList(ctx, ctx->regexp_ctor, kRegExpStatics, countof(kRegExpStatics));
  for (int row = 0; row < countof(kLazyBuiltins); row++) {
    const JSValue owner = find_owner(ctx, kLazyBuiltins[row].owner);
    for (const char *at = kLazyBuiltins[row].methods, *end; (end = strchr(at, ' ')); at = end + 1) {
      char name[32] = {0};
      memcpy(name, at + 1, end - at - 1);
      const JSValue method = JS_NewCFunctionMagic(ctx, call_lazy_builtin, name, max_int(*at - '0', 0), JS_CFUNC_generic_magic, row);
      const JSAtom key = JS_NewAtom(ctx, name);
      *at == '.' ? JS_DefinePropertyGetSet(ctx, owner, key, method, JS_UNDEFINED, JS_PROP_CONFIGURABLE)
                 : JS_DefinePropertyValue(ctx, owner, key, method, HIDDEN_PROPERTY);
      JS_FreeAtom(ctx, key);
    }
  }
}
