// QuickJS asks whether to go on only after so many calls and jumps, but one built-in can take seconds, or never end.
// So its work counts too, at one unit for about this many items or bytes.
enum { ITEMS_PER_UNIT = 1024 };

void qjs_spend(JSContext* ctx, size_t items) {
  ctx->interrupt_counter = max_int(ctx->interrupt_counter - (int)(items / ITEMS_PER_UNIT), 0);
}

// For loops that can't throw. They end early with any result, since a run that has stopped shows nothing more.
static BOOL has_stopped(JSContext* ctx, size_t items) {
  qjs_spend(ctx, items);
  if (--ctx->interrupt_counter > 0) return FALSE;
  const BOOL stopped = ctx->rt->interrupt_handler(ctx->rt, ctx->rt->interrupt_opaque);
  ctx->interrupt_counter = stopped ? 0 : JS_INTERRUPT_COUNTER_INIT;
  return stopped;
}

// Each name is looked for among all of the function's.
static BOOL stop_compiling(JSContext* ctx, const JSFunctionDef* function) {
  const BOOL stops = ctx->rt->interrupt_handler && has_stopped(ctx, function ? function->var_count : 0);
  if (stops) JS_ThrowInterrupted(ctx);
  return stops;
}

struct Sorting {
  JSContext* ctx;
  int (*compare)(const void*, const void*, void*);
  void* state;
};

static int compare_until_stopped(const void* first, const void* second, void* data) {
  const struct Sorting* sorting = data;
  return has_stopped(sorting->ctx, 0) ? 0 : sorting->compare(first, second, sorting->state);
}

static void sort_until_stopped(JSContext* ctx, void* list, size_t length, size_t size,
                               int (*compare)(const void*, const void*, void*), void* state) {
  rqsort(list, length, size, compare_until_stopped, &(struct Sorting){ctx, compare, state});
}
