// The end of the interpreter. The engine that runs our WebAssembly has stack for only a few hundred calls of it, so a
// call from one function to another stays in the same one, with its frame on the heap.
struct HeapFrame {
  JSStackFrame frame;
  // The rest is the caller's, to go on with.
  struct HeapFrame* heap_frame;
  JSContext* caller_ctx;
  JSValue func_obj, this_obj, new_target;
  JSValue *argv, *local_buf, *sp;
  int argc, opcode;
  JSValue callee_locals[];
};

#define SAVE_CALLER(to)                                                                                             \
  ((to)->frame.prev_frame = sf, (to)->heap_frame = heap_frame, (to)->caller_ctx = caller_ctx,                       \
   (to)->func_obj = func_obj, (to)->this_obj = this_obj, (to)->new_target = new_target, (to)->argc = argc,          \
   (to)->argv = argv, (to)->local_buf = local_buf, (to)->sp = sp, (to)->opcode = opcode)

{
// The callee has returned `ret_val`.
back_to_caller: {
    struct HeapFrame* const left = heap_frame;
    opcode = left->opcode;
    if (opcode == OP_call_constructor && JS_IsObject(this_obj)) {
      const BOOL replaces_this = JS_IsObject(ret_val) || JS_IsException(ret_val);
      JS_FreeValueRT(rt, replaces_this ? this_obj : ret_val);
      if (!replaces_this) ret_val = this_obj;
    }
    pval = argv - (PASSES_THIS(opcode) || opcode == OP_call_constructor ? 2 : 1);

    sf = sf->prev_frame;
    p = JS_VALUE_GET_OBJ(sf->cur_func);
    b = p->u.func.function_bytecode;
    ctx = b->realm;
    var_refs = p->u.func.var_refs;
    arg_buf = sf->arg_buf;
    var_buf = sf->var_buf;
    stack_buf = var_buf + b->var_count;
    pc = sf->cur_pc;
    heap_frame = left->heap_frame;
    caller_ctx = left->caller_ctx;
    func_obj = left->func_obj;
    this_obj = left->this_obj;
    new_target = left->new_target;
    argc = left->argc;
    argv = left->argv;
    local_buf = left->local_buf;
    sp = left->sp;
    if (left == paused) goto restart;
    js_free_rt(rt, left);

    if (JS_IsException(ret_val)) goto exception;
    if (opcode == OP_tail_call || opcode == OP_tail_call_method) goto done;
    while (sp > pval) JS_FreeValueRT(rt, *--sp);
    *sp++ = ret_val;
    goto restart;
  }

// Engines first run WebAssembly as quickly compiled code, and only a new call gets the optimised one. So a long loop
// now and then goes on in a new call of the interpreter. The first call only stays to make those.
reenter: {
  const BOOL is_first = !paused;
  if (is_first) paused = alloca(sizeof(*paused));
  sf->cur_pc = pc;
  SAVE_CALLER(paused);
  if (!is_first) return JS_UNINITIALIZED;
  do ret_val = reenter_interpreter(ctx, (JSValue*)paused);
  while (JS_IsUninitialized(ret_val));
  return ret_val;
}

reentered:
  heap_frame = paused = (struct HeapFrame*)argv;
  sf = &paused->frame;
  goto back_to_caller;

// The top `i` values are the arguments.
call_on_heap: {
  JSValue* const arguments = sp - i;
  const BOOL constructs = opcode == OP_call_constructor;
  const JSValue callee = arguments[constructs ? -2 : -1];
  JSFunctionBytecode* const code = JS_VALUE_GET_OBJ(callee)->u.func.function_bytecode;
  JSValue self = PASSES_THIS(opcode) ? arguments[-2] : JS_UNDEFINED;
  if (js_poll_interrupts(ctx)) goto exception;
  if (constructs && !code->is_derived_class_constructor) {
    self = js_create_from_ctor(ctx, arguments[-1], JS_CLASS_OBJECT);
    if (JS_IsException(self)) goto exception;
  }
  const int copied = i < code->arg_count ? code->arg_count : 0;
  struct HeapFrame* const entered =
      js_malloc(ctx, sizeof(*entered) + sizeof(JSValue) * (copied + code->var_count + code->stack_size));
  if (!entered) {
    if (constructs) JS_FreeValue(ctx, self);
    goto exception;
  }
  SAVE_CALLER(entered);

  heap_frame = entered;
  caller_ctx = ctx;
  func_obj = callee;
  this_obj = self;
  new_target = constructs ? arguments[-1] : JS_UNDEFINED;
  argc = i;
  argv = arguments;
  p = JS_VALUE_GET_OBJ(callee);
  b = code;
  ctx = b->realm;
  var_refs = p->u.func.var_refs;
  local_buf = entered->callee_locals;
  arg_buf = copied ? local_buf : argv;
  var_buf = local_buf + copied;
  sp = stack_buf = var_buf + b->var_count;
  pc = b->byte_code_buf;
  for (pval = local_buf; pval < sp; pval++) *pval = JS_UNDEFINED;
  for (i = 0; copied && i < argc; i++) arg_buf[i] = JS_DupValue(ctx, argv[i]);

  rt->current_stack_frame = sf = &entered->frame;
  sf->cur_func = callee;
  sf->js_mode = b->js_mode;
  sf->arg_count = copied ? copied : argc;
  sf->arg_buf = arg_buf;
  sf->var_buf = var_buf;
  sf->cur_pc = pc + 1;
  sf->probe_suspension = 0;
  init_list_head(&sf->var_ref_list);
  if (probe_enter_bytecode(ctx, sf, b->probe_site, this_obj)) goto exception;
  goto restart;
}
}
