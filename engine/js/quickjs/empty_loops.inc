// `for (let i = 0; i < 1e9; i++) {}` is how tutorials block the loop. Its turns only count, so they can be skipped.

// A name or number, with the spaces around it. Returns its length, without them.
static size_t read_word(const uint8_t** at, const uint8_t** word) {
  *word = *at + strspn((const char*)*at, " \t");
  size_t length = 0;
  while ((*word)[length] < 128 && lre_js_is_ident_next((*word)[length])) length++;
  *at = *word + length + strspn((const char*)*word + length, " \t");
  return length;
}

static BOOL read_mark(const uint8_t** at, const char* mark) {
  *at += strspn((const char*)*at, " \t");
  const BOOL is_there = strncmp((const char*)*at, mark, strlen(mark)) == 0;
  if (is_there) *at += strlen(mark);
  return is_there;
}

// Whether the head goes on as `i < END; i++)`, where END is another variable or a product of numbers.
static BOOL only_counts(const uint8_t* at) {
  const uint8_t *counter = NULL, *word = NULL;
  const size_t length = read_word(&at, &counter);
  if (length == 0 || !read_mark(&at, "<")) return FALSE;
  read_mark(&at, "=");
  const size_t found = read_word(&at, &word);
  if (found == 0 || (found == length && memcmp(word, counter, length) == 0)) return FALSE;
  while (is_digit(*word) && (read_mark(&at, "**") || read_mark(&at, "*"))) {
    if (read_word(&at, &word) == 0 || !is_digit(*word)) return FALSE;
  }
  if (!read_mark(&at, ";")) return FALSE;
  const BOOL is_prefix = read_mark(&at, "++");
  if (read_word(&at, &word) != length || memcmp(word, counter, length) != 0) return FALSE;
  return (is_prefix || read_mark(&at, "++")) && read_mark(&at, ")");
}

// Called at the start of a body. `test` is where the loop's condition starts.
static int emit_skip_if_empty(JSParseState* s, const JSParsePos* test, uint32_t site) {
  const BOOL is_empty = s->token.val == ';' || (s->token.val == '{' && peek_token(s, FALSE) == '}');
  if (site == 0 || !is_empty || !only_counts(test->ptr)) return 0;
  JSParsePos body;
  js_parse_get_pos(s, &body);
  const uint8_t* const head_end = s->last_ptr;
  if (js_parse_seek_token(s, test)) return -1;
  if (s->token.val == TOK_IDENT) {
    // The variable's own code holds on to its name.
    const JSAtom counter = s->token.u.ident.atom;
    emit_get(s, OP_scope_get_var, counter);
    emit_u16(s, s->cur_func->scope_level);
    if (next_token(s) || next_token(s) || js_parse_expr(s)) return -1;
    emit_op(s, OP_skip_turns);
    emit_get(s, OP_scope_put_var, counter);
    emit_u16(s, s->cur_func->scope_level);
  }
  const int status = js_parse_seek_token(s, &body);
  s->last_ptr = head_end;
  return status;
}

// Returns the counter after the turns that were skipped. The last two always run.
static JSValue skip_turns(JSContext* ctx, JSValue counter, JSValue end) {
  double from = NAN, to = NAN;
  if (JS_IsNumber(counter) && JS_IsNumber(end)) JS_ToFloat64(ctx, &from, counter), JS_ToFloat64(ctx, &to, end);
  JS_FreeValue(ctx, end);
  if (from != floor(from) || from < -MAX_SAFE_INTEGER || !(to - from > 3) || to > MAX_SAFE_INTEGER) return counter;
  return JS_NewFloat64(ctx, from + probe_skip_turns(ctx, fmin(to - from - 2, INT32_MAX)));
}
