// Skips the turns of a loop that only counts, such as `for (let i = 0; i < 1e9; i++) {}`, which tutorials block with.
//
// It follows one turn's bytecode without running it. Each value is a variable as the turn found it plus a constant, so
// each changes by the same amount every turn, and arithmetic tells for how many turns all comparisons keep their result.
// Anything else in the turn (a call, a property, a fraction) and nothing is skipped.

enum { kMostCountingOps = 64 };
// Sums of two such integers are exact.
static const double kLargestCount = 0x1p51;

typedef struct {
  // The variable that it grows with, if any.
  JSValue* base;
  double value;
  // It is a boolean or undefined, and `value` is its truth.
  BOOL is_flag;
} Term;

typedef struct {
  JSValue* slot;
  double initial;
  Term latest;
  BOOL read_first;
} Counter;

typedef struct {
  Counter counters[kMostCountingOps];
  // Pairs that must keep their order, or stay equal.
  Term pairs[4 * kMostCountingOps][2];
  int counter_count, pair_count;
  BOOL failed;
} Turn;

static Term constant(double value) { return (Term){NULL, value, FALSE}; }
static Term flag(BOOL truth) { return (Term){NULL, truth, TRUE}; }

static Term integer(Turn* turn, Term term) {
  if (term.is_flag || !(fabs(term.value) < kLargestCount) || term.value != trunc(term.value)) turn->failed = TRUE;
  return term;
}

static Term term_of(Turn* turn, JSValue* base, JSValueConst value) {
  const int tag = JS_VALUE_GET_NORM_TAG(value);
  const double number = tag == JS_TAG_INT ? JS_VALUE_GET_INT(value) : tag == JS_TAG_FLOAT64 ? JS_VALUE_GET_FLOAT64(value) : NAN;
  return integer(turn, (Term){base, number, FALSE});
}

// The sign of `a - b`, which must then stay as it is.
static int compare_terms(Turn* turn, Term a, Term b) {
  turn->pairs[turn->pair_count][0] = integer(turn, a);
  turn->pairs[turn->pair_count++][1] = integer(turn, b);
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
  return integer(turn, (Term){term.base, term.value + amount, term.is_flag});
}

// A remainder grows with its dividend until it wraps.
static Term remainder_of(Turn* turn, Term dividend, double divisor) {
  if (dividend.value < 0 || divisor <= 0) turn->failed = TRUE;
  const Term rest = plus(turn, dividend, fmod(dividend.value, divisor) - dividend.value);
  compare_terms(turn, rest, constant(-1));
  compare_terms(turn, rest, constant(divisor));
  return rest;
}

static Counter* counter_at(Turn* turn, JSValue* slot, BOOL reads) {
  for (int index = 0; index < turn->counter_count; index++) {
    if (turn->counters[index].slot == slot) return &turn->counters[index];
  }
  if (!slot || JS_IsUninitialized(*slot)) turn->failed = TRUE;
  const Term found = reads && slot ? term_of(turn, slot, *slot) : flag(FALSE);
  turn->counters[turn->counter_count] = (Counter){slot, found.value, found, reads};
  return &turn->counters[turn->counter_count++];
}

static JSValue* global_slot(JSContext* ctx, JSAtom name, BOOL writes) {
  JSProperty* property = NULL;
  JSShapeProperty* shape = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_var_obj), name);
  if (!shape) shape = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_obj), name);
  const BOOL is_plain = shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_NORMAL;
  return is_plain && (!writes || (shape->flags & JS_PROP_WRITABLE)) ? &property->u.value : NULL;
}

// Null unless the instruction is about a local, an argument or a closure's variable.
static JSValue* frame_slot(JSStackFrame* sf, const uint8_t* pc) {
  JSVarRef** closure = JS_VALUE_GET_OBJ(sf->cur_func)->u.func.var_refs;
  // clang-format off
  switch (short_opcode_info(*pc).fmt) {
    case OP_FMT_loc:          return &sf->var_buf[get_u16(pc + 1)];
    case OP_FMT_loc8:         return &sf->var_buf[pc[1]];
    case OP_FMT_none_loc:     return &sf->var_buf[(*pc - OP_get_loc0) % 4];
    case OP_FMT_arg:          return &sf->arg_buf[get_u16(pc + 1)];
    case OP_FMT_none_arg:     return &sf->arg_buf[(*pc - OP_get_arg0) % 4];
    case OP_FMT_var_ref:      return closure[get_u16(pc + 1)]->pvalue;
    case OP_FMT_none_var_ref: return closure[(*pc - OP_get_var_ref0) % 4]->pvalue;
    default:                  return NULL;
  }
  // clang-format on
}

// Follows the code from `head` until it is back there. Returns the steps on the way, or 0 if it does more than count.
static int follow_turn(JSContext* ctx, JSStackFrame* sf, const uint8_t* head, Turn* turn) {
  const JSValue* constants = JS_GetFunctionBytecode(sf->cur_func)->cpool;
  Term stack[2 * kMostCountingOps];
  int height = 0, steps = 0;
  const uint8_t* pc = head;
  for (int count = 0; count < kMostCountingOps && !turn->failed; count++) {
    const int op = *pc;
    const JSOpCode* info = &short_opcode_info(op);
    if (info->n_pop > height) return 0;
    height -= info->n_pop;
    // The operands, where the results go.
    Term* const at = stack + height;
    const Term a = info->n_pop > 0 ? at[0] : flag(FALSE), b = info->n_pop > 1 ? at[1] : flag(FALSE);
    height += info->n_push;
    JSValue* const slot = frame_slot(sf, pc);
    const uint8_t* const operand = pc + 1;
    pc += info->size;
    // clang-format off
    switch (op) {
      case OP_probe:          steps++; break;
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
        counter_at(turn, global_slot(ctx, get_u32(operand), TRUE), FALSE)->latest = op == OP_put_var ? a : b;
        break;
      case OP_inc_loc: case OP_dec_loc: case OP_add_loc: {
        Counter* counter = counter_at(turn, slot, TRUE);
        counter->latest = plus(turn, counter->latest, op == OP_add_loc ? frozen(turn, a) : op == OP_inc_loc ? 1 : -1);
        break;
      }
      case OP_set_loc_uninitialized: case OP_put_loc_check_init: case OP_put_var_ref_check_init: return 0;

      case OP_inc: case OP_post_inc: at[info->n_push - 1] = plus(turn, a, 1); break;
      case OP_dec: case OP_post_dec: at[info->n_push - 1] = plus(turn, a, -1); break;
      case OP_add:            at[0] = plus(turn, a, frozen(turn, b)); break;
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

      default:
        if (!slot) return 0;
        if (info->n_pop == 0) at[0] = counter_at(turn, slot, TRUE)->latest;
        else counter_at(turn, slot, FALSE)->latest = a;
    }
    // clang-format on
    if (pc == head) return turn->failed || height != 0 ? 0 : steps;
  }
  return 0;
}

static double change_per_turn(Turn* turn, JSValue* base) {
  const Counter* counter = base ? counter_at(turn, base, TRUE) : NULL;
  return counter ? counter->latest.value - counter->initial : 0;
}

// How many turns, from this one on, take the same path. Infinite if the loop never ends.
static double count_like_turns(Turn* turn) {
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

static __attribute__((noinline)) void skip_counting_turns(JSContext* ctx, JSStackFrame* sf, const uint8_t* head) {
  Turn turn;
  turn.counter_count = turn.pair_count = turn.failed = 0;
  const int steps = follow_turn(ctx, sf, head, &turn);
  // A whole turn is left to run, which sets the variables that are only written.
  double turns = steps != 0 ? count_like_turns(&turn) - 1 : 0;
  if (turns < 1 || isinf(turns)) return;
  turns = fmin(turns, PROBE_MOST_SKIPPED_STEPS / steps);
  for (int index = 0; index < turn.counter_count; index++) {
    const Counter* counter = &turn.counters[index];
    if (counter->read_first && turns * fabs(change_per_turn(&turn, counter->slot)) >= kLargestCount) return;
  }
  for (int index = 0; index < turn.counter_count; index++) {
    const Counter* counter = &turn.counters[index];
    const double change = counter->read_first ? change_per_turn(&turn, counter->slot) : 0;
    if (change != 0) *counter->slot = JS_NewFloat64(ctx, counter->initial + turns * change);
  }
  probe_skipped(ctx, (uint32_t)turns * steps);
}
