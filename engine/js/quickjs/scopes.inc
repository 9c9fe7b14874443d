// Declarations that QuickJS gives a variable too many.

static int find_parameter(JSContext* ctx, JSFunctionDef* function, JSAtom name) {
  return function->has_parameter_expressions ? find_var_in_scope(ctx, function, name, ARG_SCOPE_INDEX) : -1;
}

static void note_redeclared_parameter(JSContext* ctx, JSFunctionDef* function, JSAtom name) {
  const int index = find_parameter(ctx, function, name);
  if (index >= 0) function->vars[index].is_redeclared = TRUE;
}

// Where parameters have defaults, the body works on copies. It must share a parameter that a function in a default has
// captured, unless it declares the name again. Those functions are compiled first, so the capture is known by now.
static int shared_parameter_or(JSContext* ctx, JSFunctionDef* function, JSAtom name, int copy) {
  const int index = function->has_eval_call ? -1 : find_parameter(ctx, function, name);
  const BOOL is_shared = index >= 0 && function->vars[index].is_captured && !function->vars[index].is_redeclared;
  return is_shared ? index : copy;
}

// `var URL = window.URL` keeps the global that is there, so one that loads on demand must load first.
static int load_redeclared_global(JSContext* ctx, JSAtom name) {
  ctx->rt->language.declares_var = TRUE;
  const int result = JS_HasProperty(ctx, ctx->global_obj, name);
  ctx->rt->language.declares_var = FALSE;
  return result;
}

int qjs_take_var_declaration(JSContext* ctx) {
  const BOOL declares = ctx->rt->language.declares_var;
  ctx->rt->language.declares_var = FALSE;
  return declares;
}
