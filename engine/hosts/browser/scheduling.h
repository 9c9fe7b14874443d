#pragma once

#include <map>

#include "hosts/browser/rendering.h"

namespace loopscope::browser {

// The APIs that let a page say what can wait: `requestIdleCallback` and `scheduler`.
class Scheduling {
 public:
  Scheduling(Agent& agent, Rendering& rendering);
  void bind(const Value& natives);

 private:
  struct IdleRequest {
    Value callback;
    ItemId whenIdle = 0;
    ItemId onTimeout = 0;
  };

  Value requestIdleCallback(const Call& call);
  Value cancelIdleCallback(const Call& call);
  Value postTask(const Call& call);
  Value rerank(const Call& call);
  Value owningTask(const Call& call);

  Moment nextIdlePeriod();
  Value takeIdleCallback(int id);
  void invokeIdleCallback(int id, bool timedOut);

  Agent& agent_;
  Rendering& rendering_;
  std::map<int, IdleRequest> idleRequests_;
  int lastId_ = 0;
  ItemId lastRequest_ = 0;
  ItemId lastInvoked_ = 0;
  Moment idlePeriod_;
  // For each microtask that has been asked about, the task that it continues.
  std::map<int, ItemId> owners_;
};

}  // namespace loopscope::browser
