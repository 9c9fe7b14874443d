#include "hosts/node/handle_class.h"

namespace loopscope::node {

using js::Value;

Value makeHandleClass(js::Realm& realm, std::string_view name) {
  constexpr int kHidden = JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE;
  const Value constructor =
      realm.function(name, 0, [&realm](const js::Call&) { return realm.unsupported("the constructor of a timer"); });
  Value prototype = realm.object();
  constructor.set("prototype", prototype, 0);
  prototype.set("constructor", constructor, kHidden);
  return prototype;
}

void setHandleId(const Value& handle, std::uint32_t id) { handle.set("_id", Value::number(id), 0); }

std::uint32_t handleId(const Value& handle, const Value& prototype) {
  if (handle["constructor"].identity() != prototype["constructor"].identity()) return 0;
  const double id = handle["_id"].numberOr(0);
  return id > 0 && id < UINT32_MAX ? static_cast<std::uint32_t>(id) : 0;
}

void setSymbolMethod(js::Realm& realm, const Value& target, const Value& symbol, Value method) {
  const JSAtom key = JS_ValueToAtom(realm.context(), symbol.raw());
  JS_DefinePropertyValue(realm.context(), target.raw(), key, method.release(), JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  JS_FreeAtom(realm.context(), key);
}

}  // namespace loopscope::node
