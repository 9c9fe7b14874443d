#include "hosts/browser/scheduling.h"

#include <algorithm>

#include "trace/history.h"

namespace loopscope::browser {
namespace {

constexpr Nanos kLongestIdlePeriod = 50 * kMillisecond;
constexpr Nanos kUsualIdleStart = 2 * kMillisecond;

// https://wicg.github.io/scheduling-apis/#scheduler-task-queue-effective-priority
// Priorities count from 0, user-blocking; a continuation outranks the tasks of its own.
Rank rankOf(const Value& priority, const Value& isContinuation) {
  return static_cast<Rank>(2 * static_cast<int>(priority.numberOr(1)) + (isContinuation.truthy() ? 1 : 2));
}

}  // namespace

Scheduling::Scheduling(Agent& agent, Rendering& rendering) : agent_(agent), rendering_(rendering) {
  if (!agent.profile.hasSchedulingApis) return;
  agent.define(agent.realm.global(), this,
               {{"requestIdleCallback", &Scheduling::requestIdleCallback},
                {"cancelIdleCallback", &Scheduling::cancelIdleCallback}});
}

void Scheduling::bind(const Value& natives) {
  agent_.define(
      natives, this,
      {{"postTask", &Scheduling::postTask}, {"rerank", &Scheduling::rerank}, {"owningTask", &Scheduling::owningTask}});
}

// https://w3c.github.io/requestidlecallback/#the-requestidlecallback-method
Value Scheduling::requestIdleCallback(const Call& call) {
  js::Realm& realm = agent_.realm;
  if (!call[0].isFunction()) return agent_.throwNotAFunction("requestIdleCallback");
  const Value option = call[1]["timeout"];
  const std::optional<std::int32_t> timeout = option.isException() ? std::nullopt : toLong(realm, option);
  if (!timeout) return Value::exception();

  const int id = ++lastId_;
  const auto add = [&](bool timedOut) {
    return agent_.loop.add(realm.item(timedOut ? "idle-timeout" : "idle-callback", call[0]),
                           [this, id, timedOut] { invokeIdleCallback(id, timedOut); });
  };
  IdleRequest& request = idleRequests_[id] = {call[0], add(false)};
  if (agent_.loop.placeOf(lastRequest_) != kDisplay) idlePeriod_ = nextIdlePeriod();
  lastRequest_ = request.whenIdle;
  agent_.loop.wait(request.whenIdle, kDisplay, idlePeriod_, [this](ItemId item) {
    if (agent_.tasks.empty()) rendering_.renderBeforeIdling();
    agent_.tasks.admit(item, kIdleCallbacks, Rank::Idle);
  });
  if (*timeout > 0) {
    request.onTimeout = add(true);
    agent_.tasks.queueAt(agent_.clock.now() + *timeout * kMillisecond, request.onTimeout, kTimers, kTimerTasks);
  }
  return Value::number(id);
}

// https://w3c.github.io/requestidlecallback/#start-an-idle-period-algorithm
Moment Scheduling::nextIdlePeriod() {
  const Moment now = agent_.clock.now();
  if (agent_.task != lastInvoked_) return agent_.clock.after(now, 0, kUsualIdleStart, kFramePeriod);
  // The current period lasts until the next frame, if one is coming.
  if (const std::optional<Moment> frame = rendering_.awaitedFrame()) return *frame;
  return agent_.clock.after(now, 0, agent_.profile.idlePause, kLongestIdlePeriod);
}

Value Scheduling::takeIdleCallback(int id) {
  const auto found = idleRequests_.find(id);
  if (found == idleRequests_.end()) return {};
  const IdleRequest request = std::move(found->second);
  idleRequests_.erase(found);
  agent_.loop.cancel(request.whenIdle);
  agent_.loop.cancel(request.onTimeout);
  return request.callback;
}

Value Scheduling::cancelIdleCallback(const Call& call) {
  const std::optional<std::int32_t> id = toLong(agent_.realm, call[0]);
  if (!id) return Value::exception();
  takeIdleCallback(*id);
  return {};
}

// https://w3c.github.io/requestidlecallback/#invoke-idle-callbacks-algorithm
void Scheduling::invokeIdleCallback(int id, bool timedOut) {
  js::Realm& realm = agent_.realm;
  const Value callback = takeIdleCallback(id);
  lastInvoked_ = agent_.task;
  Nanos end = agent_.clock.shown() + (timedOut ? 0 : kLongestIdlePeriod);
  if (const std::optional<Moment> frame = rendering_.awaitedFrame()) end = std::min(end, frame->shown);
  const Value deadline = realm.call(realm.library("browser-window")["idleDeadline"],
                                    {Value::number(toMilliseconds(end)), Value::boolean(timedOut)});
  agent_.reportIfThrown(realm.callBack(callback, {deadline}));
}

// https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
// Takes the steps, the callback (none for a continuation), the priority's name, its number and the delay.
Value Scheduling::postTask(const Call& call) {
  const bool isContinuation = !call[1].isFunction();
  const std::string priority = call[2].stringOr();
  const ItemId item =
      agent_.addSteps(agent_.realm.item(isContinuation ? "yield" : "post-task", call[1], priority), call[0]);
  const Rank rank = rankOf(call[3], Value::boolean(isContinuation));
  if (const Nanos delay = fromMilliseconds(call[4]); delay > 0) {
    agent_.tasks.queueAt(agent_.clock.now() + delay, item, kTimers, kSchedulerTasks, rank);
  } else {
    agent_.tasks.queue(item, kSchedulerTasks, rank);
  }
  return Value::number(item);
}

Value Scheduling::rerank(const Call& call) {
  agent_.tasks.rerank(toItem(call[0]), rankOf(call[1], call[2]));
  return {};
}

// https://wicg.github.io/scheduling-apis/#sec-patches-html-hostmakejobcallback
// A microtask continues the task in which its `await` or `then` ran, whichever task it runs after.
Value Scheduling::owningTask(const Call&) {
  const Trace& trace = agent_.loop.trace();
  const History history(trace);
  ItemId item = agent_.loop.running();
  while (item != 0 && trace.items[item].lastStay != 0 && trace.stays[trace.items[item].lastStay].place == kMicrotasks) {
    const auto known = owners_.find(static_cast<int>(item));
    item = known != owners_.end() ? known->second : history.parentOf(item);
  }
  owners_[static_cast<int>(agent_.loop.running())] = item;
  return Value::number(item);
}

}  // namespace loopscope::browser
