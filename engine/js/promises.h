#pragma once

#include "js/probe.h"

namespace loopscope::js {

// Traces promises, and puts their jobs on the loop's microtask queue.
class Promises {
 public:
  Promises(Loop& loop, Probe& probe, JSContext* context) : loop_(loop), probe_(probe), context_(context) {}

  PromiseId created();
  void locked(PromiseId promise, PromiseId follows);
  void settled(PromiseId promise, JSValueConst value, bool rejected);
  ItemId reactionAdded(PromiseId promise, PromiseId derived, const JSValueConst* handlers);
  void enqueue(const ProbeJob& job);
  Work workOf(const ProbeJob& job, bool isCallback);

  // A module's evaluation makes promises that the snippet never sees.
  bool evaluatingModule = false;

 private:
  [[nodiscard]] SiteId site() const;
  ItemInfo describe(JSValueConst handler, bool rejected, PromiseId promise);

  Loop& loop_;
  Probe& probe_;
  JSContext* context_;
};

}  // namespace loopscope::js
