// The part of Timers that the snippet calls.
#include <cmath>

#include "hosts/node/handle_class.h"
#include "hosts/node/timers.h"

namespace loopscope::node {
namespace {

constexpr double kLongestDelay = 2147483647;

}  // namespace

void Timers::defineGlobals() {
  js::Realm& realm = process_.realm;
  for (const bool repeats : {false, true}) {
    realm.define(realm.global(), repeats ? "setInterval" : "setTimeout", 2,
                 [this, repeats](const Call& call) { return create(call[0], call[1], call.rest(2), repeats, {}); });
    realm.define(realm.global(), repeats ? "clearInterval" : "clearTimeout", 1, [this](const Call& call) {
      clear(call[0]);
      return Value();
    });
  }
}

void Timers::definePrototype() {
  js::Realm& realm = process_.realm;
  for (const bool refed : {true, false}) {
    realm.define(prototype_, refed ? "ref" : "unref", 0, [this, refed](const Call& call) {
      setRef(call.self(), refed);
      return call.self();
    });
  }
  realm.define(prototype_, "close", 0, [this](const Call& call) {
    clear(call.self());
    return call.self();
  });
  realm.define(prototype_, "refresh", 0, [this](const Call& call) {
    const Value timeout = call.self();
    if (handleId(timeout, prototype_) != 0 && timeout["_onTimeout"].isFunction()) {
      start(revive(timeout), process_.updateTime());
    }
    return timeout;
  });
  if (!version_.sharesOneTimer) return;
  realm.define(prototype_, "hasRef", 0,
               [](const Call& call) { return Value::boolean(!call.self()["_unrefed"].truthy()); });
  setSymbolMethod(realm, prototype_, realm.global()["Symbol"]["toPrimitive"],
                  realm.function("[Symbol.toPrimitive]", 0, [](const Call& call) { return call.self()["_id"]; }));
}

Value Timers::create(const Value& callback, const Value& given, const Values& arguments, bool repeats,
                     const Value& options) {
  if (!callback.isFunction()) return process_.callCore("rejectCallback", {callback});
  const std::optional<double> asked = given.isUndefined() ? 1 : given.toNumber();
  if (!asked) return Value::exception();
  const double delay = *asked >= 1 && *asked <= kLongestDelay ? *asked : 1;
  warnOfDelay(*asked);

  js::Realm& realm = process_.realm;
  Value timeout = realm.object(prototype_);
  timeout.set("_idleTimeout", Value::number(delay));
  timeout.set("_onTimeout", callback);
  timeout.set("_timerArgs", arguments.empty() ? Value() : realm.array(arguments));
  timeout.set("_repeat", repeats ? Value::number(delay) : Value::null());
  if (options.isObject()) timeout.set("_options", options, 0);
  setHandleId(timeout, ++lastId_);
  if (timers_.empty() && lists_.empty()) {
    process_.alignTicks();
    notBefore_ = {};
  }
  Timer& timer = revive(timeout);
  start(timer, process_.updateTime());
  if (delay != *asked || given.isUndefined()) loop_.note({"delay-is-one", timer.item});
  return timeout;
}

void Timers::warnOfDelay(double delay) {
  const bool isFirstOfKind =
      version_.warnsOfNegativeDelays && ((delay < 0 && !std::exchange(warnedOfNegative_, true)) ||
                                         (std::isnan(delay) && !std::exchange(warnedOfNaN_, true)));
  if (delay > kLongestDelay || isFirstOfKind) process_.warn("warnOfDelay", {Value::number(delay)});
}

Timers::Timer* Timers::find(std::uint32_t id) {
  const auto found = timers_.find(id);
  return found == timers_.end() ? nullptr : &found->second;
}

void Timers::clear(const Value& given) {
  std::uint32_t id = handleId(given, prototype_);
  if (id != 0) given.set("_onTimeout", Value::null());
  if ((given.isNumber() || given.isString()) && version_.sharesOneTimer) {
    const double number = given.toNumber().value_or(0);
    id = number >= 1 && number <= lastId_ ? static_cast<std::uint32_t>(number) : 0;
  }
  Timer* timer = find(id);
  if (timer == nullptr) return;
  timer->timeout.set("_onTimeout", Value::null());
  timer->timeout.set("_idleTimeout", Value::number(-1));
  loop_.cancel(timer->item);
  unlink(*timer, timer->refed);
  retire(*timer);
}

void Timers::setRef(const Value& timeout, bool refed) {
  const std::uint32_t id = handleId(timeout, prototype_);
  if (id != 0) timeout.set("_unrefed", Value::boolean(!refed), JS_PROP_CONFIGURABLE);
  Timer* timer = find(id);
  if (timer == nullptr || timer->refed == refed) return;
  timer->refed = refed;
  refCount_ += refed ? 1 : -1;
  if (refed) return;
  if (loop_.isLive(timer->item) && !timeout["_options"].isObject()) loop_.note({"unref", timer->item});
  if (version_.sharesOneTimer) return;
  // Node 10 moves the timer out of its list, to a libuv timer of its own.
  timeout.set("_handle", Value::boolean(true), 0);
  if (timer->list == nullptr) return;
  unlink(*timer, true);
  insert(*timer);
}

}  // namespace loopscope::node
