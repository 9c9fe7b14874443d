// Errors' messages and stacks, as V8 has them.

enum { HIDDEN_PROPERTY = JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE };
static const char kOverflow[] = "Maximum call stack size exceeded";

// Guest libraries are compiled without debugging information.
static JSFunctionBytecode* snippet_code_of(const JSStackFrame* frame) {
  JSFunctionBytecode* code = JS_GetFunctionBytecode(frame->cur_func);
  return code && code->has_debug ? code : NULL;
}

int qjs_library_is_running(JSContext* ctx) {
  const JSStackFrame* frame = ctx->rt->current_stack_frame;
  while (frame && !JS_GetFunctionBytecode(frame->cur_func)) frame = frame->prev_frame;
  return frame && !snippet_code_of(frame);
}

static const char* kind_of_use(int op) {
  if (op == OP_for_of_start || op == OP_for_await_of_start) return "iteration";
  return op == OP_append ? "spread" : op == OP_to_object ? "pattern" : NULL;
}

APART JSValue describe_place(JSContext* ctx, uint32_t statement, const uint8_t* start,
                                                        const uint8_t* last) {
  const char* const kind = kind_of_use(*last);
  int earlier = 0;
  for (const uint8_t* pc = start; pc < last; pc += short_opcode_info(*pc).size) earlier += kind_of_use(*pc) == kind;
  JSValue fields[] = {JS_NewString(ctx, kind), JS_NewInt32(ctx, earlier), language_text_of(ctx, statement)};
  const JSValue place = js_create_array(ctx, countof(fields), fields);
  for (int field = 0; field < countof(fields); field++) JS_FreeValue(ctx, fields[field]);
  return place;
}

// `place` of guest/language/fault.ts.
static JSValue find_place(JSContext* ctx, const JSStackFrame* frame) {
  const JSFunctionBytecode* code = frame ? snippet_code_of(frame) : NULL;
  if (!code || !frame->cur_pc) return JS_UNDEFINED;
  const uint8_t *start = code->byte_code_buf, *last = start;
  uint32_t statement = 0;
  for (const uint8_t* pc = start; pc < frame->cur_pc; pc += short_opcode_info(*pc).size) {
    last = pc;
    if (*pc == OP_probe && language_is_statement(ctx, get_u32(pc + 1))) start = pc, statement = get_u32(pc + 1);
  }
  return kind_of_use(*last) ? describe_place(ctx, statement, start, last) : JS_UNDEFINED;
}

static JSValue word_error(JSContext* ctx, int kind, const char* format, const char* message) {
  LanguageState* state = &ctx->rt->language;
  const JSStackFrame* frame = ctx->rt->current_stack_frame;
  const JSValue* blamed = state->blamed;
  const JSValue plain = JS_NewString(ctx, message);
  state->blamed = NULL;
  const BOOL is_hosts = kind != JS_SYNTAX_ERROR && strcmp(format, "%s") == 0;
  if (kind == JS_INTERNAL_ERROR || is_hosts || JS_IsException(plain) || qjs_library_is_running(ctx)) return plain;

  const BOOL in_native = frame && !JS_GetFunctionBytecode(frame->cur_func);
  JSValue fault[QJS_FAULT_FIELDS] = {
      plain,
      blamed ? js_create_array(ctx, 1, (JSValue*)blamed) : JS_UNDEFINED,
      blamed && state->blamed_key != JS_ATOM_NULL ? JS_AtomToValue(ctx, state->blamed_key) : JS_UNDEFINED,
      frame ? JS_DupValue(ctx, frame->cur_func) : JS_UNDEFINED,
      in_native ? js_create_array(ctx, frame->arg_count, frame->arg_buf) : JS_UNDEFINED,
      find_place(ctx, frame),
  };
  const JSValue worded = language_word_error(ctx, fault);
  for (int field = 0; field < QJS_FAULT_FIELDS; field++) JS_FreeValue(ctx, fault[field]);
  return worded;
}

static JSValue throw_nested_too_deeply(JSContext* ctx) {
  language_nested_too_deeply(ctx);
  return JS_ThrowRangeError(ctx, "%s", kOverflow);
}

JSValue qjs_throw_stack_overflow(JSContext* ctx) { return JS_ThrowRangeError(ctx, "%s", kOverflow); }

static JSValue throw_read_of_nullish(JSContext* ctx, JSValueConst object, JSValue key) {
  BLAMING(key, JS_ATOM_NULL,
          JS_ThrowTypeError(ctx, "cannot read property of %s", JS_IsNull(object) ? "null" : "undefined"));
  JS_FreeValue(ctx, key);
  return JS_EXCEPTION;
}

static void throw_search_in_primitive(JSContext* ctx, JSValueConst key, JSValueConst primitive) {
  const JSAtom name = JS_IsObject(key) ? JS_ATOM_NULL : JS_ValueToAtom(ctx, key);
  BLAMING(primitive, name, JS_ThrowTypeError(ctx, "invalid 'in' operand"));
  JS_FreeAtom(ctx, name);
}

static __attribute__((noinline)) JSValue throw_not_callable(JSContext* ctx, JSValueConst value) {
  return BLAMING(value, JS_ATOM_NULL, JS_ThrowTypeError(ctx, "not a function"));
}

static JSValue pair_of(JSContext* ctx, JSValueConst first, JSValueConst second) {
  return js_create_array(ctx, 2, (JSValueConst[]){first, second});
}

static JSValue throw_contradiction(JSContext* ctx, const char* trap, JSValueConst target, JSAtom key,
                                   JSValueConst result) {
  const JSValue pair = pair_of(ctx, target, result);
  if (!JS_IsException(pair)) BLAMING(pair, key, JS_ThrowTypeError(ctx, "proxy: inconsistent %s", trap));
  JS_FreeValue(ctx, pair);
  return JS_EXCEPTION;
}

static void throw_at_token(JSParseState* s, const char* format, va_list values) {
  JSContext* ctx = s->ctx;
  const char *source = (const char*)s->buf_start, *token = (const char*)(s->token.ptr ?: s->buf_start);
  const JSValue before = JS_NewStringLen(ctx, source, token - source);
  const JSValue text = JS_NewStringLen(ctx, token, max_int((const char*)s->buf_ptr - token, 0));
  const JSValue pair = pair_of(ctx, before, text);
  BLAMING(pair, JS_ATOM_NULL, JS_ThrowError2(ctx, JS_SYNTAX_ERROR, format, values, FALSE));
  JS_FreeValue(ctx, before), JS_FreeValue(ctx, text), JS_FreeValue(ctx, pair);
}

static JSValue throw_private_of_primitive(JSContext* ctx, JSValueConst primitive, JSValueConst name) {
  const JSAtom key = js_symbol_to_atom(ctx, (JSValue)name);
  const BOOL is_nullish = JS_IsNull(primitive) || JS_IsUndefined(primitive);
  return is_nullish ? JS_GetProperty(ctx, primitive, key) : JS_ThrowTypeErrorPrivateNotFound(ctx, key);
}

static int call_setter_of(JSContext* ctx, JSProperty* property, JSAtom key, JSValueConst object, JSValue value,
                          int flags) {
  JSObject* setter = property->u.getset.setter;
  return setter ? call_setter(ctx, setter, object, value, flags)
                : BLAMING(object, key, call_setter(ctx, NULL, object, value, flags));
}

// Reads no getter, so it can't run the snippet's code.
static JSValue peek_inherited(JSValueConst object, JSAtom name) {
  JSValue found = JS_UNDEFINED;
  for (JSObject* at = as_object(object); at && JS_IsUndefined(found); at = at->shape->proto) {
    found = qjs_peek(JS_MKPTR(JS_TAG_OBJECT, at), name);
  }
  return found;
}

static BOOL has_text(JSValueConst value) {
  return JS_VALUE_GET_TAG(value) == JS_TAG_STRING ? JS_VALUE_GET_STRING(value)->len != 0 : JS_IsString(value);
}

static void write_frame(JSContext* ctx, StringBuffer* out, const JSStackFrame* frame, JSFunctionBytecode* code) {
  int column = 0;
  const int line = find_line_num(ctx, code, frame->cur_pc - code->byte_code_buf - 1, &column);
  if (line == 1 && column > ctx->rt->language.first_line_indent) column -= ctx->rt->language.first_line_indent;
  const JSValue name = qjs_function_name(frame->cur_func);
  const BOOL is_named = has_text(name) && code->func_name != JS_ATOM__eval_;
  char position[32];
  snprintf(position, sizeof(position), is_named ? ":%d:%d)" : ":%d:%d", line, column);
  string_buffer_puts8(out, "\n    at ");
  if (is_named) {
    string_buffer_concat_value(out, name);
    string_buffer_puts8(out, " (");
  }
  string_buffer_concat_value_free(out, JS_AtomToString(ctx, code->debug.filename));
  string_buffer_puts8(out, position);
}

// Gets `stack`, or with an argument sets it. Its heading has the name and message that the error has when first asked.
static JSValue access_stack(JSContext* ctx, JSValueConst error, int argc, JSValueConst* argv, int magic, JSValue* frames) {
  const JSValue name = peek_inherited(error, JS_ATOM_name);
  const JSValue message = peek_inherited(error, JS_ATOM_message);
  StringBuffer out;
  string_buffer_init(ctx, &out, 64);
  JS_IsString(name) ? string_buffer_concat_value(&out, name) : string_buffer_puts8(&out, "Error");
  if (has_text(message)) {
    string_buffer_puts8(&out, ": ");
    string_buffer_concat_value(&out, message);
  }
  string_buffer_concat_value(&out, *frames);
  const JSValue stack = string_buffer_end(&out);
  if (!JS_IsException(stack) && JS_IsObject(error)) {
    JS_DefinePropertyValue(ctx, error, JS_ATOM_stack, JS_DupValue(ctx, argc > 0 ? argv[0] : stack), HIDDEN_PROPERTY);
  }
  return stack;
}

// Lists the snippet's frames, and if `above` is running, only its callers.
static void capture_stack(JSContext* ctx, JSValueConst error, JSValueConst above) {
  StringBuffer out;
  string_buffer_init(ctx, &out, 64);
  const JSAtom limit_name = JS_NewAtom(ctx, "stackTraceLimit");
  const JSValue limit = qjs_peek(qjs_peek(ctx->class_proto[JS_CLASS_ERROR], JS_ATOM_constructor), limit_name);
  JS_FreeAtom(ctx, limit_name);
  int room = 10;
  if (JS_IsNumber(limit)) JS_ToInt32Sat(ctx, &room, limit);

  const JSStackFrame* frame = ctx->rt->current_stack_frame;
  while (frame && as_object(above) && as_object(frame->cur_func) != as_object(above)) frame = frame->prev_frame;
  frame = frame && as_object(above) ? frame->prev_frame : ctx->rt->current_stack_frame;
  for (; frame && room > 0; frame = frame->prev_frame) {
    JSFunctionBytecode* code = snippet_code_of(frame);
    if (code) write_frame(ctx, &out, frame, code), room--;
  }
  // Real stacks list the runtime's own frames here, and Node prints one with no frames differently.
  const BOOL has_others = ctx->rt->current_stack_frame || language_has_host_frames(ctx);
  if (room > 0 && out.len == 0 && has_others) string_buffer_puts8(&out, "\n    at <anonymous>");
  JSValue frames = string_buffer_end(&out);
  const JSValue access = JS_IsException(frames) ? frames : JS_NewCFunctionData(ctx, access_stack, 0, 0, 1, &frames);
  JS_FreeValue(ctx, frames);
  if (JS_IsException(access)) return;
  JS_DefinePropertyGetSet(ctx, error, JS_ATOM_stack, JS_DupValue(ctx, access), access, JS_PROP_CONFIGURABLE);
}

static void build_backtrace(JSContext* ctx, JSValueConst error, const char* file, int line, int column, int flags) {
  if (!JS_IsObject(error)) return;
  if (file) {
    JS_DefinePropertyValue(ctx, error, JS_ATOM_lineNumber, JS_NewInt32(ctx, line), HIDDEN_PROPERTY);
    JS_DefinePropertyValue(ctx, error, JS_ATOM_columnNumber, JS_NewInt32(ctx, column), HIDDEN_PROPERTY);
  }
  if (!ctx->rt->in_out_of_memory) capture_stack(ctx, error, JS_UNDEFINED);
}

static void describe_rejection_of_all(JSContext* ctx, JSValueConst error) {
  const char* const message = "All promises were rejected";
  JS_DefinePropertyValue(ctx, error, JS_ATOM_message, JS_NewString(ctx, message), HIDDEN_PROPERTY);
  JS_DefinePropertyValue(ctx, error, JS_ATOM_stack, JS_ConcatString3(ctx, "AggregateError: ", JS_NewString(ctx, message), ""),
                         HIDDEN_PROPERTY);
}

void qjs_set_first_line_indent(JSContext* ctx, int columns) { ctx->rt->language.first_line_indent = columns; }
