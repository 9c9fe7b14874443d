#pragma once

#include <deque>
#include <memory>

#include "hosts/browser/agent.h"

namespace loopscope::browser {

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
class Timers {
 public:
  explicit Timers(Agent& agent);
  void bind(const Value& natives);

 private:
  struct Interval {
    Nanos delay = 0;
    ItemInfo info;
    Moment due;
  };
  struct Timer {
    // A function, or source text.
    Value handler;
    js::Values arguments;
    int nesting = 0;
    // 0 once it is over.
    ItemId item = 0;
    std::unique_ptr<Interval> interval{};
  };

  Value setTimeout(const Call& call) { return timerInitializationSteps(call, false); }
  Value setInterval(const Call& call) { return timerInitializationSteps(call, true); }
  Value clearTimer(const Call& call);
  Value queueMicrotask(const Call& call);
  Value abortAfter(const Call& call);
  Value now(const Call& call);

  Value timerInitializationSteps(const Call& call, bool repeats);
  [[nodiscard]] Nanos clamped(Nanos delay, int nesting) const;
  void start(int id, const ItemInfo& info, const Moment& due);
  void runStepsAfterTimeout(ItemId item, const Moment& due);
  void fire(int id);
  void repeat(int id, const Moment& started);

  Agent& agent_;
  // By id. Hashing would cost a cache miss for each of very many timers.
  std::deque<Timer> active_{1};
};

}  // namespace loopscope::browser
