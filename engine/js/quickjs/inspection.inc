// Defines inspection.h.
#include "js/quickjs/inspection.h"

static void visit_named(struct QjsVisitor visitor, enum QjsSlotRole role, JSAtom name, JSValueConst value) {
  const struct QjsSlot slot = {role, NULL, name, JS_UNDEFINED, value, FALSE};
  visitor.visit(visitor.opaque, &slot);
}

static void visit_entry(struct QjsVisitor visitor, const char* label, JSValueConst key, JSValueConst value) {
  const struct QjsSlot slot = {QJS_SLOT_PROPERTY, label, JS_ATOM_NULL, key, value, FALSE};
  visitor.visit(visitor.opaque, &slot);
}

static void visit_property(struct QjsVisitor visitor, const JSShapeProperty* shape, const JSProperty* property) {
  const int type = shape->flags & JS_PROP_TMASK;
  struct QjsSlot slot = {QJS_SLOT_PROPERTY, NULL, shape->atom, JS_UNDEFINED, JS_UNDEFINED, TRUE};
  if (type == JS_PROP_NORMAL || type == JS_PROP_VARREF) {
    slot.value = type == JS_PROP_NORMAL ? property->u.value : *property->u.var_ref->pvalue;
    slot.is_accessor = FALSE;
  }
  visitor.visit(visitor.opaque, &slot);
}

// The compiler's own variables have names that no program can write, apart from `arguments`.
static BOOL is_written_name(JSAtom name, int kind) {
  const BOOL is_internal =
      name == JS_ATOM_NULL || name == JS_ATOM_arguments || name == JS_ATOM_this || name == JS_ATOM_new_target ||
      name == JS_ATOM_this_active_func || name == JS_ATOM_home_object || name == JS_ATOM_class_fields_init ||
      name == JS_ATOM_computed_field || name == JS_ATOM_static_computed_field || name == JS_ATOM__ret_ ||
      name == JS_ATOM__var_ || name == JS_ATOM__arg_var_ || name == JS_ATOM__with_;
  return !is_internal && kind < JS_VAR_FUNCTION_NAME;
}

static BOOL is_in_scope(const JSVarDef* variable, uint64_t scopes) {
  if (scopes == 0) return variable->scope_level <= ARG_SCOPE_INDEX;
  return variable->scope_level >= 64 || (scopes >> variable->scope_level & 1);
}

static uint32_t visit_closure(JSValueConst function, enum QjsSlotRole role, uint32_t most, struct QjsVisitor visitor) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  JSVarRef* const* references = JS_VALUE_GET_OBJ(function)->u.func.var_refs;
  uint32_t count = 0;
  for (int index = 0; code->probe_site != 0 && references && index < code->closure_var_count; ++index) {
    const JSClosureVar* variable = &code->closure_var[index];
    if (!references[index]) continue;
    if (variable->var_name == JS_ATOM_this && role == QJS_SLOT_CLOSURE) {
      visit_named(visitor, QJS_SLOT_THIS, JS_ATOM_this, *references[index]->pvalue);
    } else if (is_written_name(variable->var_name, variable->var_kind) && count++ < most) {
      visit_named(visitor, role, variable->var_name, *references[index]->pvalue);
    }
  }
  return count;
}

void qjs_visit_frame(JSContext* ctx, const struct ProbeFrame* frame, struct QjsPosition position,
                     struct QjsVisitor visitor) {
  const JSStackFrame* sf = frame->variables;
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(frame->function);
  if (frame->definition == 0) return;
  if (!position.is_arrow && !position.is_script) {
    const BOOL is_nullish = JS_IsUndefined(frame->this_value) || JS_IsNull(frame->this_value);
    const BOOL is_global = is_nullish && !(code->js_mode & JS_MODE_STRICT);
    visit_named(visitor, QJS_SLOT_THIS, JS_ATOM_this, is_global ? ctx->global_obj : frame->this_value);
  }
  // A script's arguments are those of the function that its host wrapped it in.
  for (int index = 0; !position.is_script && index < code->arg_count; ++index) {
    const JSAtom name = code->vardefs[index].var_name;
    if (name != JS_ATOM_NULL) visit_named(visitor, QJS_SLOT_ARGUMENT, name, sf->arg_buf[index]);
  }
  for (int index = 0; index < code->var_count; ++index) {
    const JSVarDef* variable = &code->vardefs[code->arg_count + index];
    const JSValue value = position.scopes == 0 && variable->is_lexical ? JS_UNINITIALIZED : sf->var_buf[index];
    if (variable->var_name == JS_ATOM_this && code->is_derived_class_constructor) {
      visit_named(visitor, QJS_SLOT_THIS, JS_ATOM_this, value);
    } else if (is_written_name(variable->var_name, variable->var_kind) && is_in_scope(variable, position.scopes)) {
      visit_named(visitor, QJS_SLOT_LOCAL, variable->var_name, value);
    }
  }
  // A module keeps its own variables as a closure.
  visit_closure(frame->function, position.is_script ? QJS_SLOT_LOCAL : QJS_SLOT_CLOSURE, UINT32_MAX, visitor);
}

static uint32_t visit_properties(const JSObject* object, int mask, int wanted, uint32_t count, uint32_t most,
                                 struct QjsVisitor visitor) {
  const JSShapeProperty* shapes = get_shape_prop(object->shape);
  for (int index = 0; index < object->shape->prop_count; ++index) {
    if (shapes[index].atom == JS_ATOM_NULL || (shapes[index].flags & mask) != wanted) continue;
    if (count++ < most) visit_property(visitor, &shapes[index], &object->prop[index]);
  }
  return count;
}

void qjs_visit_globals(JSContext* ctx, struct QjsVisitor visitor) {
  // What `var` and `function` declare cannot be deleted, and what hosts define can.
  const int mask = JS_PROP_ENUMERABLE | JS_PROP_CONFIGURABLE | JS_PROP_TMASK;
  visit_properties(JS_VALUE_GET_OBJ(ctx->global_obj), mask, JS_PROP_ENUMERABLE, 0, UINT32_MAX, visitor);
  visit_properties(JS_VALUE_GET_OBJ(ctx->global_var_obj), 0, 0, 0, UINT32_MAX, visitor);
}

// The properties of what a guest library made are its implementation, which a real runtime would not have.
static BOOL is_library_object(const JSObject* object) {
  if (!object->shape->proto) return FALSE;
  const JSValue constructor = qjs_peek(JS_MKPTR(JS_TAG_OBJECT, object->shape->proto), JS_ATOM_constructor);
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(constructor);
  return code && code->probe_site == 0;
}

uint32_t qjs_visit_object(JSValueConst value, uint32_t most, struct QjsVisitor visitor) {
  const JSObject* object = JS_VALUE_GET_OBJ(value);
  uint32_t count = 0;
  if (is_library_object(object)) return 0;
  if (js_class_has_bytecode(object->class_id)) {
    count = visit_closure(value, QJS_SLOT_PROPERTY, most, visitor);
  } else if (object->class_id == JS_CLASS_ARRAY && object->fast_array) {
    for (; count < object->u.array.count && count < most; ++count) {
      visit_named(visitor, QJS_SLOT_PROPERTY, __JS_AtomFromUInt32(count), object->u.array.u.values[count]);
    }
    count = object->u.array.count;
  } else if ((object->class_id == JS_CLASS_MAP || object->class_id == JS_CLASS_SET) && object->u.map_state) {
    const struct list_head* link = NULL;
    list_for_each(link, &object->u.map_state->records) {
      const JSMapRecord* record = list_entry(link, JSMapRecord, link);
      if (count == most) break;
      if (record->empty) continue;
      const BOOL is_map = object->class_id == JS_CLASS_MAP;
      visit_entry(visitor, NULL, is_map ? record->key : JS_NewInt32(NULL, count), is_map ? record->value : record->key);
      ++count;
    }
    count = object->u.map_state->record_count;
  } else if (object->class_id == JS_CLASS_PROMISE && object->u.promise_data) {
    const JSPromiseData* promise = object->u.promise_data;
    if (promise->promise_state != JS_PROMISE_PENDING) {
      const char* label = promise->promise_state == JS_PROMISE_FULFILLED ? "[[value]]" : "[[reason]]";
      visit_entry(visitor, label, JS_UNDEFINED, promise->promise_result);
      ++count;
    }
  } else if (object->class_id == JS_CLASS_ERROR) {
    visit_named(visitor, QJS_SLOT_PROPERTY, JS_ATOM_message, qjs_error_message(value));
    ++count;
  }
  return visit_properties(object, JS_PROP_ENUMERABLE, JS_PROP_ENUMERABLE, count, most, visitor);
}

void qjs_visit_suspended(JSContext* ctx, void (*visit)(void* opaque, const struct ProbeFrame* frame), void* opaque) {
  struct list_head* link = NULL;
  list_for_each(link, &ctx->rt->gc_obj_list) {
    JSGCObjectHeader* header = list_entry(link, JSGCObjectHeader, link);
    if (header->gc_obj_type != JS_GC_OBJ_TYPE_ASYNC_FUNCTION) continue;
    JSAsyncFunctionState* state = (JSAsyncFunctionState*)header;
    JSStackFrame* sf = &state->frame;
    if (state->is_completed || !sf->cur_sp || sf->probe_suspension == 0) continue;
    const uint32_t definition = JS_GetFunctionBytecode(sf->cur_func)->probe_site;
    const struct ProbeFrame frame = {sf->cur_func, state->this_val, definition, sf->probe_suspension, sf};
    if (definition != 0) visit(opaque, &frame);
  }
}

void qjs_clear_dead_variables(JSContext* ctx, const struct ProbeFrame* frame, uint64_t scopes) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(frame->function);
  for (int index = 0; frame->definition != 0 && scopes != 0 && index < code->var_count; ++index) {
    const JSVarDef* variable = &code->vardefs[code->arg_count + index];
    if (variable->var_name == JS_ATOM__ret_ || !is_in_scope(variable, scopes)) {
      set_value(ctx, &frame->variables->var_buf[index], JS_UNDEFINED);
    }
  }
}

void qjs_watch_heap(JSContext* ctx, int watching) { ctx->rt->probe_heap = watching; }
