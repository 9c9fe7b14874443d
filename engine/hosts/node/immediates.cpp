#include "hosts/node/immediates.h"

#include "hosts/node/handle_class.h"

namespace loopscope::node {

Immediates::Immediates(Process& process)
    : process_(process),
      loop_(process.loop),
      prototype_(makeHandleClass(process, "Immediate", [this](const Value& immediate) { clear(immediate); })) {
  js::Realm& realm = process.realm;
  realm.define(realm.global(), "setImmediate", 1, [this](const Call& call) {
    if (!call[0].isFunction()) return process_.callCore("rejectCallback", {call[0]});
    Value immediate = process_.realm.object(prototype_);
    immediate.set("_onImmediate", call[0]);
    const Values arguments = call.rest(1);
    if (!arguments.empty()) immediate.set("_argv", process_.realm.array(arguments));
    immediate.set("_destroyed", Value::boolean(false));
    const ItemId item = loop_.post(kImmediates, process_.describe("immediate", call[0]),
                                   [immediate, work = process_.workOf(call[0], arguments, immediate)] {
                                     immediate.set("_destroyed", Value::boolean(true));
                                     work();
                                   });
    setHandleId(immediate, item);
    return immediate;
  });
  realm.define(realm.global(), "clearImmediate", 1, [this](const Call& call) {
    clear(call[0]);
    return Value();
  });
  // Node makes sure of another drain by queueing an immediate that does nothing.
  process.onRecovery = [this] { loop_.post(kImmediates, process_.describe("recovery", {}), {}); };
  definePrototype();
}

void Immediates::definePrototype() {
  for (const bool refed : {true, false}) {
    process_.realm.define(prototype_, refed ? "ref" : "unref", 0, [this, refed](const Call& call) {
      const ItemId item = itemOf(call.self());
      if (refed) {
        unrefed_.erase(item);
      } else if (item != 0 && unrefed_.insert(item).second) {
        loop_.note({"unref", item});
      }
      return call.self();
    });
  }
  if (!process_.version.sharesOneTimer) return;
  process_.realm.define(prototype_, "hasRef", 0, [this](const Call& call) {
    const ItemId item = itemOf(call.self());
    return Value::boolean(item != 0 && !unrefed_.contains(item));
  });
}

void Immediates::clear(const Value& immediate) {
  const ItemId item = itemOf(immediate);
  if (item == 0) return;
  immediate.set("_destroyed", Value::boolean(true));
  unrefed_.erase(item);
  loop_.cancel(item);
}

ItemId Immediates::itemOf(const Value& immediate) const {
  const ItemId item = handleId(immediate, prototype_);
  return loop_.placeOf(item) == kImmediates ? item : 0;
}

// Environment::CheckImmediate. A batch is what was queued when it began, which item ids tell, as they only grow.
void Immediates::run() {
  const auto newest = [&] { return static_cast<ItemId>(loop_.trace().items.size() - 1); };
  if (process_.version.drainsBeforeImmediates) process_.drain();
  ItemId last = newest();
  bool outstanding = false;
  while (loop_.size(kImmediates) > 0) {
    if (runBatch(last)) {
      process_.drain();
      break;
    }
    // After an exception, Node calls the batch again. If nothing is left of it, that starts the next one at once.
    const bool hasRest = loop_.size(kImmediates) > 0 && loop_.front(kImmediates) <= last;
    outstanding = outstanding || hasRest || process_.version.drainsBetweenCallbacks;
    if (!outstanding) break;
    if (!hasRest) last = newest();
  }
}

// False if it was cut short by an exception.
bool Immediates::runBatch(ItemId last) {
  const auto next = [&] { return loop_.front(kImmediates) <= last ? loop_.front(kImmediates) : 0; };
  while (next() != 0) {
    unrefed_.erase(next());
    if (!process_.run(next())) return false;
    if (next() == 0) break;
    if (process_.version.drainsBetweenCallbacks) {
      if (!process_.drain()) return false;
    } else if (process_.hasMicrotasks()) {
      loop_.note({"drain-after-batch", next()});
    }
  }
  return true;
}

}  // namespace loopscope::node
