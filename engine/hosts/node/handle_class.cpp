#include "hosts/node/handle_class.h"

namespace loopscope::node {

Value makeHandleClass(Process& process, std::string_view name, std::function<void(const Value&)> clear) {
  js::Realm& realm = process.realm;
  constexpr int kHidden = JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE;
  const Value constructor =
      realm.function(name, 0, [&realm](const js::Call&) { return realm.unsupported("the constructor of a timer"); });
  Value prototype = realm.object();
  constructor.set("prototype", prototype, 0);
  prototype.set("constructor", constructor, kHidden);

  const Value symbols = realm.global()["Symbol"];
  const auto registered = [&](std::string_view key) { return realm.call(symbols["for"], {realm.string(key)}); };
  setSymbolMethod(realm, prototype, registered("nodejs.util.inspect.custom"),
                  realm.function("", 2, [&realm](const Call& call) {
                    return realm.call(realm.library("node-timers")["showHandle"], {call.self(), call[1]});
                  }));
  if (!process.version.disposesHandles) return prototype;
  const auto wellKnown = [&](const std::string& name) {
    if (!symbols[name].isUndefined()) return;
    const bool isNodes = process.version.major < 24;
    symbols.set(name, isNodes ? registered("nodejs." + name) : realm.call(symbols, {realm.string("Symbol." + name)}),
                JS_PROP_CONFIGURABLE);
  };
  wellKnown("dispose");
  wellKnown("asyncDispose");
  setSymbolMethod(realm, prototype, symbols["dispose"],
                  realm.function("[Symbol.dispose]", 0, [clear = std::move(clear)](const Call& call) {
                    clear(call.self());
                    return Value();
                  }));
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
