#include "hosts/common/web.h"

#include <array>

#include "js/quickjs/language.h"

namespace loopscope {
namespace {

using js::Call;
using js::Value;

struct WebLibrary {
  std::string_view name;
  // Each between spaces.
  std::string_view globals;
};
constexpr std::array<WebLibrary, 6> kWebLibraries{{
    {"web-events", " Event CustomEvent MessageEvent EventTarget AbortController AbortSignal DOMException "},
    {"web-fetch", " fetch Headers Request Response Blob File FormData "},
    {"web-url", " URL URLSearchParams "},
    {"web-encoding", " TextEncoder TextDecoder atob btoa "},
    {"web-streams", " ReadableStream WritableStream "},
    {"web-clone", " structuredClone "},
}};

enum class EventPhase : std::uint8_t { Capturing = 1, AtTarget, Bubbling };

// One event on its way. `state` and the listeners are the records that guest/web/event-target.ts describes.
struct Dispatch {
  js::Realm& realm;
  const AfterListener& afterListener;
  Value state;
  Value listenersOf;

  // https://dom.spec.whatwg.org/#concept-event-listener-invoke
  void invoke(const Value& target, EventPhase phase, bool capture) const {
    if (state["stopped"].truthy()) return;
    state.set("phase", Value::number(static_cast<int>(phase)));
    state.set("currentTarget", target);
    // A copy, so that a listener added from here on waits for the next event.
    for (const Value& listener : realm.call(listenersOf, {target, Value::boolean(capture)}).elements()) {
      if (listener["removed"].truthy()) continue;
      afterListener(realm.call(listener["run"], {state}));
      if (state["stoppedAtOnce"].truthy() || realm.loop().stopped()) return;
    }
  }

  // https://dom.spec.whatwg.org/#concept-event-dispatch
  void along(const js::Values& path) const {
    for (std::size_t index = path.size(); index-- > 0;) {
      invoke(path[index], index == 0 ? EventPhase::AtTarget : EventPhase::Capturing, true);
    }
    const std::size_t reach = state["bubbles"].truthy() ? path.size() : 1;
    for (std::size_t index = 0; index < reach; ++index) {
      invoke(path[index], index == 0 ? EventPhase::AtTarget : EventPhase::Bubbling, false);
    }
  }
};

}  // namespace

bool defineWebGlobal(js::Realm& realm, std::string_view name) {
  if (name.find(' ') != std::string_view::npos) return false;
  const std::string word = " " + std::string(name) + " ";
  for (const WebLibrary& library : kWebLibraries) {
    if (library.globals.find(word) == std::string_view::npos) continue;
    const Value exported = realm.library(library.name)[name];
    if (exported.isFunction()) realm.global().set(name, exported, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    return true;
  }
  return false;
}

Value webBindings(js::Realm& realm, std::string_view hostId, AfterListener afterListener) {
  Value natives = realm.object();
  natives.set("id", realm.string(hostId));
  realm.define(natives, "settings", 0, [&realm](const Call&) { return realm.settings(); });
  realm.define(natives, "now", 0, [&realm](const Call&) {
    const Nanos microseconds = realm.readClock() / kMicrosecond;
    return Value::number(static_cast<double>(microseconds) / 1e3);
  });
  realm.define(natives, "unsupported", 1, [&realm](const Call& call) { return realm.unsupported(call[0].stringOr()); });
  realm.define(natives, "callBack", 2,
               [&realm](const Call& call) { return realm.callBack(call[0], call.rest(2), call[1]); });
  realm.define(natives, "defer", 0, [&realm](const Call&) {
    const js::Deferred deferred = realm.deferred();
    return realm.array({deferred.promise, deferred.resolve, deferred.reject});
  });
  realm.define(natives, "classOf", 1,
               [&realm](const Call& call) { return realm.adopt(qjs_class_of(realm.context(), call[0].raw())); });
  realm.define(natives, "detach", 1, [&realm](const Call& call) {
    JS_DetachArrayBuffer(realm.context(), call[0].raw());
    return Value();
  });
  realm.define(natives, "cancel", 1, [&realm](const Call& call) {
    realm.loop().cancel(static_cast<ItemId>(call[0].numberOr(0)));
    return Value();
  });
  realm.define(natives, "dispatch", 3, [&realm, after = std::move(afterListener)](const Call& call) {
    Dispatch{realm, after, call[0], call[2]}.along(call[1].elements());
    return realm.loop().stopped() ? realm.stop({}) : Value();
  });
  return natives;
}

}  // namespace loopscope
