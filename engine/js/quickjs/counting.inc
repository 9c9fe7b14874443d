// Skips code that only counts, which tutorials block with: `for (let i = 0; i < 1e9; i++) sum += i`, or `fib(45)`.
//
// It follows one turn's bytecode without running it. Each value is a variable as the turn found it plus a constant, so
// each changes by the same amount every turn, and arithmetic tells for how many turns all comparisons keep their result.
// A call is followed too, once for each set of arguments. Anything else (a property, a fraction) and nothing is skipped.

enum { kMostOps = 4096, kMostCounters = 32, kMostPairs = 128, kMostOperands = 12 };
enum { kMostArguments = 3, kMostLocals = 8, kKnownCalls = 128 };
// Sums of two such integers are exact.
static const double kLargestCount = 0x1p51;
// A total is really added up, since it may be rounded. This many turns take some milliseconds.
static const double kMostAdditions = 0x1p24;

typedef struct {
  // The variable that it grows with, if any.
  JSValue* base;
  double value;
  // It is a boolean, undefined or the function in `base`, and `value` is its truth.
  BOOL is_flag;
} Term;

typedef struct {
  JSValue* slot;
  double initial;
  Term latest;
  BOOL read_first;
} Counter;

// The probes that code passes, which take time, and the steps that it would show.
typedef struct {
  double probes, steps;
} Cost;

typedef struct {
  const JSObject* function;
  int count;
  Term arguments[kMostArguments], result;
  Cost cost;
} KnownCall;

typedef struct {
  Counter counters[kMostCounters];
  // Pairs that must keep their order, or stay equal.
  Term pairs[kMostPairs][2];
  KnownCall known[kKnownCalls];
  int counter_count, pair_count, known_count, ops, depth;
  Cost cost;
  // One variable may have a changing amount added to it, if nothing depends on it.
  BOOL allows_total;
  JSValue* total;
  Term addend;
  BOOL failed;
} Turn;

// The running frame, or a call that is being followed, whose arguments and variables are `locals`.
typedef struct {
  JSValue* function;
  JSStackFrame* running;
  Term* locals;
} Scope;

static void start_turn(Turn* turn, BOOL allows_total) {
  turn->counter_count = turn->pair_count = turn->known_count = turn->ops = turn->depth = turn->failed = 0;
  turn->cost = (Cost){0, 0};
  turn->allows_total = allows_total;
  turn->total = NULL;
}

static Term fail(Turn* turn) {
  turn->failed = TRUE;
  return (Term){NULL, 0, TRUE};
}

static Term constant(double value) { return (Term){NULL, value, FALSE}; }
static Term flag(BOOL truth) { return (Term){NULL, truth, TRUE}; }

static Term unset(void) { return (Term){NULL, NAN, TRUE}; }

static Term integer(Turn* turn, Term term) {
  const BOOL is_exact = fabs(term.value) < kLargestCount && term.value == trunc(term.value);
  return term.is_flag || !is_exact || (term.value == 0 && signbit(term.value)) ? fail(turn) : term;
}

static Term term_of(Turn* turn, JSValue* base, JSValueConst value) {
  if (base && JS_GetFunctionBytecode(value)) return (Term){base, TRUE, TRUE};
  const int tag = JS_VALUE_GET_NORM_TAG(value);
  const double number = tag == JS_TAG_INT ? JS_VALUE_GET_INT(value) : tag == JS_TAG_FLOAT64 ? JS_VALUE_GET_FLOAT64(value) : NAN;
  return isfinite(number) ? (Term){base, number, FALSE} : fail(turn);
}

// The sign of `a - b`, which must then stay as it is.
static int compare_terms(Turn* turn, Term a, Term b) {
  a = integer(turn, a), b = integer(turn, b);
  if (turn->pair_count == countof(turn->pairs)) {
    fail(turn);
  } else if (a.base || b.base) {
    turn->pairs[turn->pair_count][0] = a;
    turn->pairs[turn->pair_count++][1] = b;
  }
  return (a.value > b.value) - (a.value < b.value);
}

static double frozen(Turn* turn, Term term) {
  compare_terms(turn, term, constant(term.value));
  return term.value;
}

static BOOL truth_of(Turn* turn, Term term) {
  return term.is_flag ? term.value != 0 : compare_terms(turn, term, constant(0)) != 0;
}

static Term plus(Turn* turn, Term term, double amount) {
  return integer(turn, (Term){term.base, integer(turn, term).value + amount, FALSE});
}

// A remainder grows with its dividend until it wraps.
static Term remainder_of(Turn* turn, Term dividend, double divisor) {
  if (dividend.value < 0 || divisor <= 0) return fail(turn);
  const Term rest = plus(turn, dividend, fmod(dividend.value, divisor) - dividend.value);
  compare_terms(turn, rest, constant(-1));
  compare_terms(turn, rest, constant(divisor));
  return rest;
}

static Counter* counter_at(Turn* turn, JSValue* slot, BOOL reads) {
  for (int index = 0; index < turn->counter_count; index++) {
    if (turn->counters[index].slot == slot) return &turn->counters[index];
  }
  if (!slot || JS_IsUninitialized(*slot) || turn->counter_count == kMostCounters - 1) fail(turn);
  const Term found = reads && slot ? term_of(turn, slot, *slot) : flag(FALSE);
  turn->counters[turn->counter_count] = (Counter){slot, found.value, found, reads};
  return &turn->counters[turn->counter_count++];
}

static Term sum_of(Turn* turn, Term a, Term b) {
  if (!turn->allows_total || turn->total || turn->depth > 0 || !a.base || !b.base || a.is_flag) {
    return plus(turn, a, frozen(turn, b));
  }
  if (a.value != counter_at(turn, a.base, TRUE)->initial) return fail(turn);
  turn->total = a.base;
  turn->addend = integer(turn, b);
  // No arithmetic accepts this, so it can only be stored.
  return (Term){a.base, INFINITY, FALSE};
}

static JSValue* global_slot(JSContext* ctx, JSAtom name, BOOL writes) {
  JSProperty* property = NULL;
  JSShapeProperty* shape = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_var_obj), name);
  if (!shape) shape = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_obj), name);
  const BOOL is_plain = shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_NORMAL;
  return is_plain && (!writes || (shape->flags & JS_PROP_WRITABLE)) ? &property->u.value : NULL;
}

// Null unless the instruction is about a local, an argument or a closure's variable. A call changes only its own.
static Term* variable_of(Turn* turn, const Scope* scope, const uint8_t* pc, BOOL reads, BOOL writes) {
  enum { LOCAL, ARGUMENT, CLOSURE } kind;
  int index;
  // clang-format off
  switch (short_opcode_info(*pc).fmt) {
    case OP_FMT_loc:          kind = LOCAL;    index = get_u16(pc + 1); break;
    case OP_FMT_loc8:         kind = LOCAL;    index = pc[1]; break;
    case OP_FMT_none_loc:     kind = LOCAL;    index = (*pc - OP_get_loc0) % 4; break;
    case OP_FMT_arg:          kind = ARGUMENT; index = get_u16(pc + 1); break;
    case OP_FMT_none_arg:     kind = ARGUMENT; index = (*pc - OP_get_arg0) % 4; break;
    case OP_FMT_var_ref:      kind = CLOSURE;  index = get_u16(pc + 1); break;
    case OP_FMT_none_var_ref: kind = CLOSURE;  index = (*pc - OP_get_var_ref0) % 4; break;
    default:                  return NULL;
  }
  // clang-format on
  const JSObject* function = JS_VALUE_GET_OBJ(*scope->function);
  if (kind == CLOSURE) {
    return writes && !scope->running ? NULL : &counter_at(turn, function->u.func.var_refs[index]->pvalue, reads)->latest;
  }
  const JSStackFrame* frame = scope->running;
  Term* local = frame ? &counter_at(turn, (kind == LOCAL ? frame->var_buf : frame->arg_buf) + index, reads)->latest
                      : scope->locals + index + (kind == LOCAL ? function->u.func.function_bytecode->arg_count : 0);
  return isnan(local->value) && (reads || *pc == OP_put_loc_check) ? NULL : local;
}

static Term follow(JSContext* ctx, Turn* turn, const Scope* scope, const uint8_t* start);

static BOOL is_same_call(const KnownCall* a, const KnownCall* b) {
  BOOL is_same = a->function == b->function && a->count == b->count;
  for (int index = 0; is_same && index < a->count; index++) {
    const Term x = a->arguments[index], y = b->arguments[index];
    is_same = x.base == y.base && x.value == y.value && x.is_flag == y.is_flag;
  }
  return is_same;
}

static Term follow_call(JSContext* ctx, Turn* turn, Term callee, const Term* arguments, int count) {
  const JSFunctionBytecode* code = callee.base && callee.is_flag ? JS_GetFunctionBytecode(*callee.base) : NULL;
  if (!code || !code->has_debug || code->func_kind != JS_FUNC_NORMAL || code->arg_count + code->var_count > kMostLocals ||
      turn->depth == PROBE_MOST_SKIPPED_DEPTH || js_check_stack_overflow(ctx->rt, 0)) {
    return fail(turn);
  }
  // Between two outermost calls, the turn may have changed what they read.
  if (turn->depth == 0) turn->known_count = 0;
  KnownCall call = {JS_VALUE_GET_OBJ(*callee.base), count};
  memcpy(call.arguments, arguments, count * sizeof(Term));
  for (int index = turn->known_count - 1; index >= 0; index--) {
    const KnownCall* known = &turn->known[index];
    if (!is_same_call(known, &call)) continue;
    turn->cost.probes += known->cost.probes, turn->cost.steps += known->cost.steps;
    return known->result;
  }
  Term locals[kMostLocals];
  for (int index = 0; index < kMostLocals; index++) {
    locals[index] = index < min_int(count, code->arg_count) ? arguments[index] : unset();
  }
  const Cost before = turn->cost;
  // Its entry and its return.
  turn->cost.steps += 2;
  turn->depth++;
  call.result = follow(ctx, turn, &(Scope){callee.base, NULL, locals}, code->byte_code_buf);
  turn->depth--;
  call.cost = (Cost){turn->cost.probes - before.probes, turn->cost.steps - before.steps};
  if (turn->known_count < kKnownCalls) turn->known[turn->known_count++] = call;
  return call.result;
}

// -1 unless it is a plain call with few of them.
static int count_arguments(int op) { return op >= OP_call0 && op <= OP_call0 + kMostArguments ? op - OP_call0 : -1; }

// Follows the running frame until it is back at `start`, or a call until it returns.
static Term follow(JSContext* ctx, Turn* turn, const Scope* scope, const uint8_t* start) {
  const JSValue* constants = JS_GetFunctionBytecode(*scope->function)->cpool;
  Term stack[kMostOperands];
  int height = 0;
  const uint8_t* pc = start;
  while (!turn->failed) {
    const int op = *pc, argument_count = count_arguments(op);
    const JSOpCode* info = &short_opcode_info(op);
    const int popped = info->n_pop + max_int(argument_count, 0);
    if (++turn->ops > kMostOps || popped > height || height + info->n_push > kMostOperands) break;
    height -= popped;
    // The operands, where the results go.
    Term* const at = stack + height;
    const Term a = popped > 0 ? at[0] : flag(FALSE), b = popped > 1 ? at[1] : flag(FALSE);
    height += info->n_push;
    const uint8_t *const instruction = pc, *const operand = pc + 1;
    pc += info->size;
    // clang-format off
    switch (op) {
      case OP_probe:          turn->cost.probes++; turn->cost.steps += language_is_statement(ctx, get_u32(operand)); break;
      case OP_nop: case OP_drop: case OP_close_loc: break;
      case OP_dup:            at[1] = a; break;
      case OP_insert2:        at[0] = at[2] = b; at[1] = a; break;
      case OP_perm3:          at[0] = b; at[1] = a; break;

      case OP_undefined: case OP_push_false: case OP_push_true: at[0] = flag(op == OP_push_true); break;
      case OP_push_minus1 ... OP_push_7: at[0] = constant(op - OP_push_0); break;
      case OP_push_i8:        at[0] = constant(get_i8(operand)); break;
      case OP_push_i16:       at[0] = constant(get_i16(operand)); break;
      case OP_push_i32:       at[0] = constant(get_i32(operand)); break;
      case OP_push_const8:    at[0] = term_of(turn, NULL, constants[*operand]); break;

      case OP_check_var:      at[0] = flag(TRUE); break;
      case OP_get_var:        at[0] = counter_at(turn, global_slot(ctx, get_u32(operand), FALSE), TRUE)->latest; break;
      case OP_put_var: case OP_put_var_strict:
        if (!scope->running) return fail(turn);
        counter_at(turn, global_slot(ctx, get_u32(operand), TRUE), FALSE)->latest = op == OP_put_var ? a : b;
        break;
      case OP_inc_loc: case OP_dec_loc: case OP_add_loc: {
        Term* variable = variable_of(turn, scope, instruction, TRUE, TRUE);
        if (!variable) return fail(turn);
        *variable = op == OP_add_loc ? sum_of(turn, *variable, a) : plus(turn, *variable, op == OP_inc_loc ? 1 : -1);
        break;
      }
      case OP_set_loc_uninitialized: *variable_of(turn, scope, instruction, FALSE, TRUE) = unset(); break;
      case OP_put_loc_check_init: case OP_put_var_ref_check_init: return fail(turn);
      case OP_special_object: at[0] = *operand == OP_SPECIAL_OBJECT_THIS_FUNC ? (Term){scope->function, TRUE, TRUE} : fail(turn); break;

      case OP_call0 ... OP_call3: at[0] = follow_call(ctx, turn, a, at + 1, argument_count); break;
      case OP_return: case OP_return_undef: return scope->running ? fail(turn) : a;

      case OP_inc: case OP_post_inc: at[info->n_push - 1] = plus(turn, a, 1); break;
      case OP_dec: case OP_post_dec: at[info->n_push - 1] = plus(turn, a, -1); break;
      case OP_add:            at[0] = sum_of(turn, a, b); break;
      case OP_sub:            at[0] = plus(turn, a, -frozen(turn, b)); break;
      case OP_mod:            at[0] = remainder_of(turn, a, frozen(turn, b)); break;
      case OP_mul:            at[0] = integer(turn, constant(frozen(turn, a) * frozen(turn, b))); break;
      case OP_pow:            at[0] = integer(turn, constant(js_pow(frozen(turn, a), frozen(turn, b)))); break;

      case OP_lt:             at[0] = flag(compare_terms(turn, a, b) < 0); break;
      case OP_lte:            at[0] = flag(compare_terms(turn, a, b) <= 0); break;
      case OP_gt:             at[0] = flag(compare_terms(turn, a, b) > 0); break;
      case OP_gte:            at[0] = flag(compare_terms(turn, a, b) >= 0); break;
      case OP_eq: case OP_strict_eq:   at[0] = flag(compare_terms(turn, a, b) == 0); break;
      case OP_neq: case OP_strict_neq: at[0] = flag(compare_terms(turn, a, b) != 0); break;
      case OP_lnot:           at[0] = flag(!truth_of(turn, a)); break;

      case OP_goto8:          pc = operand + get_i8(operand); break;
      case OP_goto16:         pc = operand + get_i16(operand); break;
      case OP_if_true8: case OP_if_false8:
        if (truth_of(turn, a) == (op == OP_if_true8)) pc = operand + get_i8(operand);
        break;

      default: {
        Term* variable = variable_of(turn, scope, instruction, popped == 0, popped > 0);
        if (!variable) return fail(turn);
        if (popped == 0) at[0] = *variable;
        else *variable = a;
      }
    }
    // clang-format on
    if (scope->running && pc == start) return height == 0 ? a : fail(turn);
  }
  return fail(turn);
}

static double change_per_turn(Turn* turn, JSValue* base) {
  const Counter* counter = base ? counter_at(turn, base, TRUE) : NULL;
  return counter ? counter->latest.value - counter->initial : 0;
}

// Whether the total is only added to, and so steers nothing.
APART BOOL total_stands_alone(Turn* turn) {
  BOOL stands_alone = turn->addend.base != turn->total && isinf(change_per_turn(turn, turn->total));
  for (int index = 0; index < turn->pair_count; index++) {
    stands_alone &= turn->pairs[index][0].base != turn->total && turn->pairs[index][1].base != turn->total;
  }
  return stands_alone;
}

// How many turns, from this one on, take the same path. Infinite if the loop never ends.
static double count_like_turns(Turn* turn) {
  if (turn->failed || (turn->total && !total_stands_alone(turn))) return 0;
  for (int index = 0; index < turn->counter_count; index++) {
    const Counter* counter = &turn->counters[index];
    if (counter->read_first && counter->latest.base != counter->slot) return 0;
  }
  double turns = INFINITY;
  for (int index = 0; index < turn->pair_count; index++) {
    const Term* pair = turn->pairs[index];
    const double gap = pair[0].value - pair[1].value;
    const double closing = change_per_turn(turn, pair[1].base) - change_per_turn(turn, pair[0].base);
    if (closing != 0 && gap * closing >= 0) turns = fmin(turns, ceil(gap / closing));
  }
  return turns;
}

APART double add_up(double total, double addend, double change, int turns) {
  for (; turns > 0; turns--, addend += change) total += addend;
  return total;
}

static __attribute__((noinline)) void skip_counting_turns(JSContext* ctx, JSStackFrame* sf, const uint8_t* head) {
  Turn turn;
  double turns = 0;
  for (int allows_total = 0; allows_total < 2 && turns < 1; allows_total++) {
    start_turn(&turn, allows_total);
    follow(ctx, &turn, &(Scope){&sf->cur_func, sf, NULL}, head);
    // A whole turn is left to run, which sets the variables that are only written.
    turns = count_like_turns(&turn) - 1;
  }
  if (isinf(turns)) return;
  turns = fmin(turns, floor(PROBE_MOST_SKIPPED_STEPS / (turn.cost.steps + turn.cost.probes)));
  if (turn.total) turns = fmin(turns, kMostAdditions);
  if (turns < 1) return;
  for (int index = 0; index < turn.counter_count; index++) {
    const Counter* counter = &turn.counters[index];
    const BOOL counts = counter->read_first && counter->slot != turn.total;
    if (counts && turns * fabs(change_per_turn(&turn, counter->slot)) >= kLargestCount) return;
  }
  for (int index = 0; index < turn.counter_count; index++) {
    const Counter* counter = &turn.counters[index];
    const double change = counter->read_first ? change_per_turn(&turn, counter->slot) : 0;
    if (change == 0) continue;
    *counter->slot = JS_NewFloat64(
        ctx, counter->slot == turn.total
                 ? add_up(counter->initial, turn.addend.value, change_per_turn(&turn, turn.addend.base), turns)
                 : counter->initial + turns * change);
  }
  probe_skipped(ctx, turns * turn.cost.probes, turns * turn.cost.steps);
}

APART BOOL work_out_call(JSContext* ctx, JSValue* callee, int count) {
  Turn turn;
  start_turn(&turn, FALSE);
  Term arguments[kMostArguments];
  for (int index = 0; index < count; index++) arguments[index] = integer(&turn, term_of(&turn, NULL, callee[index + 1]));
  const Term result = follow_call(ctx, &turn, term_of(&turn, callee, *callee), arguments, count);
  if (turn.failed || result.is_flag || turn.cost.steps + turn.cost.probes > PROBE_MOST_SKIPPED_STEPS) return FALSE;
  set_value(ctx, callee, JS_NewFloat64(ctx, result.value));
  probe_skipped(ctx, turn.cost.probes, turn.cost.steps);
  return TRUE;
}

// Puts the result of the call at `pc` in place of its function, and returns its number of arguments. Otherwise -1.
static int skip_counting_call(JSContext* ctx, const uint8_t* pc, JSValue* sp) {
  const int count = count_arguments(*pc);
  return count >= 0 && JS_GetFunctionBytecode(sp[-count - 1]) && work_out_call(ctx, sp - count - 1, count) ? count : -1;
}
