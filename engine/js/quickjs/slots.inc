// Shows the console what JavaScript itself cannot see of an object.

JSValue qjs_class_of(JSContext* ctx, JSValueConst value) {
  if (!JS_IsObject(value)) return JS_UNDEFINED;
  const JSClassID id = JS_VALUE_GET_OBJ(value)->class_id;
  if (id == JS_CLASS_PROXY) return JS_NewString(ctx, "Proxy");
  if (id == JS_CLASS_MODULE_NS) return JS_NewString(ctx, "Module");
  return JS_AtomToString(ctx, ctx->rt->class_array[id].class_name);
}

static void append_slot(JSContext* ctx, JSValueConst array, JSValueConst value) {
  JS_DefinePropertyValueUint32(ctx, array, qjs_array_length(array), JS_DupValue(ctx, value), JS_PROP_C_W_E);
}

static void append_remaining_entries(JSContext* ctx, JSValueConst array, const JSMapIteratorData* iterator) {
  if (JS_IsUndefined(iterator->obj)) return;
  const JSObject* collection = JS_VALUE_GET_OBJ(iterator->obj);
  const struct list_head* records = &collection->u.map_state->records;
  const struct list_head* link = (iterator->cur_record ? &iterator->cur_record->link : records)->next;
  for (; link != records; link = link->next) {
    const JSMapRecord* record = list_entry(link, JSMapRecord, link);
    if (record->empty) continue;
    if (iterator->kind != JS_ITERATOR_KIND_VALUE) append_slot(ctx, array, record->key);
    if (iterator->kind != JS_ITERATOR_KIND_KEY) {
      append_slot(ctx, array, collection->class_id == JS_CLASS_SET ? record->key : record->value);
    }
  }
}

JSValue qjs_slots_of(JSContext* ctx, JSValueConst value) {
  const JSValue slots = JS_NewArray(ctx);
  if (!JS_IsObject(value) || JS_IsException(slots)) return slots;
  const JSObject* object = JS_VALUE_GET_OBJ(value);
  if (object->class_id == JS_CLASS_PROMISE) {
    append_slot(ctx, slots, JS_NewInt32(ctx, object->u.promise_data->promise_state));
    append_slot(ctx, slots, object->u.promise_data->promise_result);
  } else if (object->class_id == JS_CLASS_PROXY) {
    const JSProxyData* proxy = object->u.proxy_data;
    append_slot(ctx, slots, proxy->is_revoked ? JS_NULL : proxy->target);
    append_slot(ctx, slots, proxy->is_revoked ? JS_NULL : proxy->handler);
  } else if (object->class_id == JS_CLASS_MAP_ITERATOR || object->class_id == JS_CLASS_SET_ITERATOR) {
    append_slot(ctx, slots, JS_NewBool(ctx, object->u.map_iterator_data->kind == JS_ITERATOR_KIND_KEY_AND_VALUE));
    append_remaining_entries(ctx, slots, object->u.map_iterator_data);
  }
  return slots;
}
