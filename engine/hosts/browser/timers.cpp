#include "hosts/browser/timers.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

constexpr Nanos kClampedDelay = 4 * kMillisecond;

}  // namespace

Timers::Timers(Agent& agent) : agent_(agent) {
  agent.define(agent.realm.global(), this,
               {{"setTimeout", &Timers::setTimeout},
                {"setInterval", &Timers::setInterval},
                {"clearTimeout", &Timers::clearTimer, 0},
                {"clearInterval", &Timers::clearTimer, 0},
                {"queueMicrotask", &Timers::queueMicrotask}});
}

void Timers::bind(const Value& natives) {
  agent_.define(natives, this, {{"abortAfter", &Timers::abortAfter}, {"now", &Timers::now, 0}});
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
Value Timers::timerInitializationSteps(const Call& call, bool repeats) {
  js::Realm& realm = agent_.realm;
  if (call.self().isObject() && call.self().identity() != realm.global().identity()) {
    return realm.throwTypeError("Illegal invocation");
  }
  if (call.size() == 0) return agent_.throwNotAFunction(repeats ? "setInterval" : "setTimeout");
  const Value handler = call[0].isFunction() ? call[0] : realm.adopt(JS_ToString(realm.context(), call[0].raw()));
  const std::optional<std::int32_t> timeout = handler.isException() ? std::nullopt : toLong(realm, call[1]);
  if (!timeout) return Value::exception();

  const auto id = static_cast<int>(active_.size());
  Timer& timer = active_.emplace_back(Timer{handler, call.rest(2), agent_.timerNesting + 1});
  ItemInfo info = realm.item(repeats ? "interval" : "timeout", handler);
  info.site = agent_.loop.recorder().site();
  const Nanos asked = std::max(*timeout, 0) * kMillisecond;
  if (repeats) timer.interval = std::make_unique<Interval>(Interval{asked, info});
  const Nanos delay = clamped(asked, agent_.timerNesting);
  // Where timers go by deadline, a pause between two statements can put a short one ahead of this.
  if (delay == 0 && agent_.profile.timersQueueOnTime) agent_.clock.drift();
  start(id, info, agent_.clock.now() + delay);

  if (delay != asked) agent_.loop.note({"timer-clamped", timer.item, agent_.profile.clampingLevel});
  if (call[1].numberOr(0) > INT32_MAX) agent_.loop.note({"timer-overflowed", timer.item, toMilliseconds(asked)});
  if (!call[0].isFunction() && !call[0].isString()) agent_.loop.note({"timer-without-function", timer.item});
  return Value::number(id);
}

Nanos Timers::clamped(Nanos delay, int nesting) const {
  return nesting >= agent_.profile.clampingLevel ? std::max(delay, kClampedDelay) : delay;
}

void Timers::start(int id, const ItemInfo& info, const Moment& due) {
  Timer& timer = active_[id];
  if (timer.interval) timer.interval->due = due;
  timer.item = agent_.loop.add(info, [this, id] { fire(id); }, {&timer, timer.handler.identity()});
  runStepsAfterTimeout(timer.item, due);
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
void Timers::runStepsAfterTimeout(ItemId item, const Moment& due) {
  Loop& loop = agent_.loop;
  if (due.usual > agent_.clock.now().usual) return agent_.tasks.queueAt(due, item, kTimers, kTimerTasks);
  // With no delay to wait out, it is a task at once.
  loop.hold(item, kTimers, due.shown);
  agent_.tasks.queue(item, kTimerTasks);
  const ItemId other = loop.front(kTimers);
  const bool overtakes = other != 0 && loop.trace().timings[loop.trace().items[other].timing].due < due.shown;
  if (overtakes && !agent_.profile.timersQueueOnTime) loop.note({"zero-timer-overtakes", item});
}

void Timers::fire(int id) {
  js::Realm& realm = agent_.realm;
  const bool repeats = active_[id].interval != nullptr;
  // Its own, since the callback may clear its timer.
  const Timer timer =
      repeats ? Timer{active_[id].handler, active_[id].arguments, active_[id].nesting} : std::exchange(active_[id], {});
  const Moment started = agent_.clock.now();
  const bool repeatsAfter = repeats && agent_.profile.intervalRule == IntervalRule::RestartsAfterCallback;
  agent_.timerNesting = timer.nesting;
  if (repeats && !repeatsAfter) repeat(id, started);
  agent_.reportIfThrown(timer.handler.isFunction()
                            ? realm.callBack(timer.handler, timer.arguments, realm.global())
                            : realm.evaluate(realm.compile({timer.handler.stringOr(), Origin::None}, false)));
  if (!repeatsAfter) return;
  agent_.performMicrotaskCheckpoint();
  if (active_[id].interval) repeat(id, started);
}

void Timers::repeat(int id, const Moment& started) {
  Timer& timer = active_[id];
  const Interval& interval = *timer.interval;
  const Profile& profile = agent_.profile;
  const Nanos period = std::max(clamped(interval.delay, timer.nesting), profile.shortestRepeat);
  const Nanos dropped = period > 0 ? std::max<Nanos>(0, started.usual - interval.due.usual) / period : 0;
  const bool keepsPhase = profile.intervalRule == IntervalRule::KeepsPhase;
  const Moment now = agent_.clock.now();
  const Moment due = keepsPhase && period > 0 ? interval.due + (dropped + 1) * period : started + period;
  start(id, interval.info, due.usual > now.usual ? due : now);

  if (timer.nesting++ == profile.clampingLevel && interval.delay < kClampedDelay) {
    agent_.loop.note({"timer-clamped", timer.item, profile.clampingLevel});
  }
  if (dropped > 0 && period > kClampedDelay) {
    agent_.loop.note({keepsPhase ? "interval-keeps-phase" : "interval-restarts", timer.item, dropped});
  }
}

Value Timers::clearTimer(const Call& call) {
  const std::optional<std::int32_t> id = toLong(agent_.realm, call[0]);
  if (!id) return Value::exception();
  if (static_cast<std::size_t>(*id) < active_.size()) agent_.loop.cancel(std::exchange(active_[*id], {}).item);
  return {};
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#dom-queuemicrotask
Value Timers::queueMicrotask(const Call& call) {
  if (!call[0].isFunction()) return agent_.throwNotAFunction("queueMicrotask");
  agent_.loop.post(kMicrotasks, agent_.realm.item("microtask", call[0]),
                   [this, callback = call[0]] { agent_.reportIfThrown(agent_.realm.callBack(callback)); });
  return {};
}

// https://w3c.github.io/hr-time/#dfn-coarsen-time
Value Timers::now(const Call&) {
  const Nanos time = agent_.realm.readClock();
  return Value::number(toMilliseconds(time - time % agent_.profile.clockGrain));
}

// https://dom.spec.whatwg.org/#dom-abortsignal-timeout
Value Timers::abortAfter(const Call& call) {
  const Nanos delay = fromMilliseconds(call[0]);
  const Nanos leeway = delay > 0 ? agent_.profile.abortLeeway : 0;
  const ItemId item = agent_.addSteps({.kind = "abort-timeout"}, call[1]);
  runStepsAfterTimeout(item, agent_.clock.now() + (delay + leeway));
  if (leeway > 0) agent_.loop.note({"abort-timeout-is-lax", item});
  return {};
}

}  // namespace loopscope::browser
