// Translates between QuickJS's private types and hooks.h.

static void probe_define(JSParseState* s, uint32_t id, enum ProbeSiteKind kind, const uint8_t* start,
                         const uint8_t* end, const uint8_t* outer_start, const uint8_t* extent) {
  const uint8_t* base = s->buf_start;
  struct ProbeSite site = {kind, PROBE_FUNCTION, base, start - base, end - base, outer_start - base, extent - base};
  for (int scope = s->cur_func->scope_level; scope >= 0; scope = s->cur_func->scopes[scope].parent) {
    if (scope < 64) site.scopes |= (uint64_t)1 << scope;
  }
  // The scope of the parameters is no parent of the body's.
  site.scopes |= 1 | (s->cur_func->has_parameter_expressions ? 1 << ARG_SCOPE_INDEX : 0);
  if (id != 0) probe_define_site(s->ctx, id, &site);
}

static OpenProbe probe_open(JSParseState* s, const uint8_t* start) {
  const OpenProbe probe = {probe_reserve_site(s->ctx, s->buf_start), start, NULL};
  if (probe.id != 0) {
    emit_op(s, OP_probe);
    emit_u32(s, probe.id);
  }
  return probe;
}

static OpenProbe probe_open_export(JSParseState* s) {
  const int next = peek_token(s, FALSE);
  return next == TOK_FUNCTION || next == '{' || next == '*' ? (OpenProbe){0} : probe_open(s, s->token.ptr);
}

// Statements that hold others are marked by their head, and function declarations do nothing where they stand.
static int probe_marks_whole(int token) {
  switch (token) {
    case '{':
    case ';':
    case TOK_DO:
    case TOK_FOR:
    case TOK_FUNCTION:
    case TOK_IDENT:  // It may be `async function`.
    case TOK_IF:
    case TOK_SWITCH:
    case TOK_TRY:
    case TOK_WHILE:
    case TOK_WITH:
      return FALSE;
    default:
      return TRUE;
  }
}

static void probe_close(JSParseState* s, const OpenProbe* probe) {
  probe_define(s, probe->id, PROBE_STATEMENT, probe->start, s->last_ptr, probe->start, s->last_ptr);
}

static void probe_close_loop(JSParseState* s, const OpenProbe* probe, const uint8_t* loop_start) {
  probe_define(s, probe->id, PROBE_LOOP, probe->start, probe->head_end, loop_start, s->last_ptr);
}

static void probe_emit(JSParseState* s, enum ProbeSiteKind kind, const uint8_t* start, const uint8_t* extent) {
  probe_define(s, probe_open(s, start).id, kind, start, s->last_ptr, start, extent);
}

static uint32_t probe_function(JSContext* ctx, const JSFunctionDef* fd) {
  const uint8_t* source = fd->get_line_col_cache->buf_start;
  const uint32_t id = probe_reserve_site(ctx, source);
  struct ProbeSite site = {PROBE_DEFINITION, PROBE_FUNCTION, source, fd->source_pos, fd->source_pos + fd->source_len};
  if (fd->func_kind & JS_FUNC_ASYNC) site.frame_kind = PROBE_ASYNC;
  if (fd->func_kind & JS_FUNC_GENERATOR) site.frame_kind = PROBE_GENERATOR;
  if (fd->is_eval) site.frame_kind = PROBE_SCRIPT;
  site.is_module = fd->module != NULL;
  site.is_arrow = fd->func_type == JS_PARSE_FUNC_ARROW;
  if (id != 0) probe_define_site(ctx, id, &site);
  return id;
}

static int probe_enter_bytecode(JSContext* ctx, JSStackFrame* sf, uint32_t definition, JSValueConst this_obj) {
  const struct ProbeFrame frame = {sf->cur_func, this_obj, definition, sf->probe_suspension, sf};
  return probe_enter(ctx, &frame);
}

static void probe_exit_bytecode(JSContext* ctx, JSStackFrame* sf, JSValueConst result, int suspendable) {
  enum ProbeExit how = PROBE_RETURNED;
  if (JS_IsException(result)) {
    how = PROBE_THREW;
  } else if (suspendable && !JS_IsUndefined(result)) {
    how = JS_VALUE_GET_INT(result) == FUNC_RET_AWAIT ? PROBE_AWAITED : PROBE_YIELDED;
  }
  if (suspendable) sf->probe_suspension = probe_current_site(ctx);
  // By the specification, `await` makes its promise and reaction before the frame leaves. The patch reports it then.
  if (how != PROBE_AWAITED) probe_exit(ctx, how, ctx->rt->current_exception);
}

static JSValue probe_call_class(JSContext* ctx, JSClassCall* call, JSValueConst func_obj, JSValueConst this_obj,
                                int argc, JSValueConst* argv, int flags) {
  const struct ProbeFrame frame = {func_obj, this_obj, 0, 0, NULL};
  const JSClassID class_id = JS_VALUE_GET_OBJ(func_obj)->class_id;
  // The others only pass the call on, to a function that is reported in its turn.
  const BOOL is_native = class_id == JS_CLASS_C_FUNCTION || class_id == JS_CLASS_C_FUNCTION_DATA ||
                         class_id == JS_CLASS_PROMISE_RESOLVE_FUNCTION ||
                         class_id == JS_CLASS_PROMISE_REJECT_FUNCTION || class_id >= JS_CLASS_INIT_COUNT;
  const BOOL makes_capability = class_id == JS_CLASS_C_FUNCTION_DATA &&
                                JS_VALUE_GET_OBJ(func_obj)->u.c_function_data_record->func == js_promise_executor;
  if (!is_native || makes_capability) return call(ctx, func_obj, this_obj, argc, argv, flags);
  const JSValue result = probe_enter(ctx, &frame) ? JS_EXCEPTION : call(ctx, func_obj, this_obj, argc, argv, flags);
  probe_exit(ctx, JS_IsException(result) ? PROBE_THREW : PROBE_RETURNED, ctx->rt->current_exception);
  return result;
}

static uint32_t probe_resolver_promise(JSValueConst resolver) {
  const JSPromiseFunctionData* data = JS_GetOpaque(resolver, JS_CLASS_PROMISE_RESOLVE_FUNCTION);
  return qjs_promise_id(data ? data->promise : resolver);
}

static void probe_job(JSContext* ctx, JSJobFunc* run, int argc, JSValueConst* argv, uint32_t promise,
                      uint32_t reaction) {
  struct ProbeJob job = {PROBE_JOB_CLEANUP, run, argc, argv, argv[0], promise, reaction};
  if (run == promise_reaction_job) {
    job.kind = PROBE_JOB_REACTION;
    job.subject = argv[2];
  } else if (run == js_promise_resolve_thenable_job) {
    job.kind = PROBE_JOB_THENABLE;
    job.subject = argv[2];
    job.promise = qjs_promise_id(argv[0]);
  } else if (run == js_dynamic_import_job) {
    job.kind = PROBE_JOB_IMPORT;
    job.subject = argv[3];
  }
  probe_enqueue_job(ctx, &job);
}
