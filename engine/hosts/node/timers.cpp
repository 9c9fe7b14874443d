// The lists, and the timers phase: lib/internal/timers.js, and for Node 10 lib/timers.js.
#include "hosts/node/timers.h"

#include <algorithm>
#include <cmath>

#include "hosts/node/handle_class.h"

namespace loopscope::node {
namespace {

// Cold code runs slowly: once a script has printed some lines after a 1 ms timer, it is due more often than not.
constexpr Nanos kUsuallyPassesAtStart = 900 * kMicrosecond;

Nanos milliseconds(double count) { return static_cast<Nanos>(count) * kMillisecond; }

}  // namespace

Timers::Timers(Process& process)
    : process_(process),
      loop_(process.loop),
      version_(process.version),
      prototype_(makeHandleClass(process, "Timeout", [this](const Value& timeout) { clear(timeout); })) {
  defineGlobals();
  definePrototype();
}

Timers::Timer& Timers::revive(const Value& timeout) {
  const std::uint32_t id = handleId(timeout, prototype_);
  Timer& timer = timers_[id];
  if (timer.id == 0) {
    timer = {timeout, id, !timeout["_unrefed"].truthy()};
    refCount_ += timer.refed ? 1 : 0;
    timeout.set("_destroyed", Value::boolean(false));
  }
  return timer;
}

void Timers::start(Timer& timer, const Moment& from) {
  unlink(timer, false);
  const Value& timeout = timer.timeout;
  const double delay = std::max(1.0, timeout["_idleTimeout"].numberOr(1));
  timer.due = from + milliseconds(version_.sharesOneTimer ? delay : std::ceil(delay));
  if (!loop_.isLive(timer.item)) {
    const Value options = timeout["_options"];
    const std::string kind = options["kind"].stringOr(timeout["_repeat"].truthy() ? "interval" : "timeout");
    ItemInfo info = process_.describe(kind, options.isObject() ? options["callback"] : timeout["_onTimeout"]);
    if (info.site == 0 && timer.item != 0) info.site = loop_.trace().items[timer.item].site;
    const ItemId earlier = timer.item;
    timer.item = loop_.add(info, [this, timeout] {
      const Value callback = timeout["_onTimeout"];
      // It is in no list meanwhile, which shows when the callback prints `this`.
      timeout.set("_isRunning", Value::boolean(true), JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
      if (callback.isFunction()) process_.workOf(callback, timeout["_timerArgs"].elements(), timeout)();
      timeout.set("_isRunning", Value::boolean(false), JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    });
    if (earlier != 0) loop_.setContext(timer.item, loop_.contextOf(earlier));
  }
  loop_.hold(timer.item, kTimers, timer.due.shown, milliseconds(delay));
  insert(timer);
}

void Timers::insert(Timer& timer) {
  const double delay = std::max(1.0, timer.timeout["_idleTimeout"].numberOr(1));
  const bool isAlone = timer.timeout["_handle"].truthy();
  const double key = isAlone ? -static_cast<double>(timer.id) : version_.sharesOneTimer ? std::trunc(delay) : delay;
  const auto [entry, isNew] = lists_.try_emplace(key, List{key});
  List& list = entry->second;
  // Node 10's libuv timer drops the fraction that its list waits for.
  if (isNew) arm(list, timer.due + (key > std::floor(key) ? -kMillisecond : 0));
  timer.key = key;
  timer.list = &list;
  timer.position = list.timers.insert(list.timers.end(), &timer);
}

void Timers::unlink(Timer& timer, bool dropsEmptyList) {
  List* list = std::exchange(timer.list, nullptr);
  if (list != nullptr) list->timers.erase(timer.position);
  if (!dropsEmptyList && (list == nullptr || list->key >= 0)) return;
  // A running timer is on no list, but clearing it still drops the one that it came from.
  const auto entry = lists_.find(timer.key);
  if (entry == lists_.end() || !entry->second.timers.empty()) return;
  disarm(entry->second);
  lists_.erase(entry);
}

void Timers::retire(Timer& timer) {
  refCount_ -= timer.refed ? 1 : 0;
  timer.timeout.set("_destroyed", Value::boolean(true));
  timers_.erase(timer.id);
}

void Timers::arm(List& list, const Moment& expiry) {
  list.expiry = expiry;
  list.rank = {expiry.usual, ++lastRank_};
  armed_[*list.rank] = &list;
}

void Timers::disarm(List& list) {
  if (list.rank) armed_.erase(*list.rank);
  list.rank.reset();
}

std::vector<Clock::Contender> Timers::contenders() const {
  // Ties go to the list that was armed first. Lists that share a shift keep their order, so only the first can win.
  std::vector<const List*> lists;
  for (const auto& [rank, list] : armed_) {
    const auto sharesShift = [list = list](const List* other) { return other->expiry.shift == list->expiry.shift; };
    if (std::any_of(lists.begin(), lists.end(), sharesShift)) continue;
    const auto armedLater = [id = rank.second](const List* other) { return other->rank->second > id; };
    lists.insert(std::find_if(lists.begin(), lists.end(), armedLater), list);
    if (!loop_.clock().hasAlternatives()) break;
  }
  std::vector<Clock::Contender> found;
  found.reserve(lists.size());
  for (const List* list : lists) found.push_back({list->expiry, list->timers.empty() ? 0 : list->timers.front()->item});
  return found;
}

void Timers::sleepUntil(const Clock::Contender& list) {
  loop_.idleUntil(list.moment, list.item);
  if (version_.sharesOneTimer) loop_.idleUntil(notBefore_, list.item);
}

void Timers::run() {
  loop_.enterPhase("timers");
  const bool isFirst = topic_.empty();
  topic_ = isFirst ? "timer-at-start" : "timer-due";
  if (armed_.empty()) return;
  const Nanos left = armed_.begin()->second->expiry.usual - loop_.clock().now().usual;
  if (isFirst && left > 0 && left < kUsuallyPassesAtStart) loop_.clock().driftUsually(kMillisecond);
  Moment now = process_.updateTime();
  for (std::vector<double> keys = takeExpiredLists(now); !keys.empty(); keys = takeExpiredLists(now)) {
    for (const double key : keys) runList(key);
    if (version_.sharesOneTimer) {
      notBefore_ = process_.time() + kMillisecond;
      drainOwed_ = false;
      process_.drain();
    }
    if (version_.timersPickedOnce || loop_.stopped()) break;
    // libuv goes by the time that callbacks left, but once its timer fires, Node reads the clock afresh.
    now = process_.time();
    if (version_.sharesOneTimer && firstExpired(now, true) != nullptr) now = process_.updateTime();
  }
}

Timers::List* Timers::firstExpired(const Moment& now, bool needsSharedTimer) {
  if (armed_.empty() || loop_.stopped()) return nullptr;
  Clock& clock = loop_.clock();
  const std::vector<Clock::Contender> lists = contenders();
  if (needsSharedTimer && !clock.hasPassed({notBefore_, lists[0].item}, now, kMillisecond, topic_)) return nullptr;
  const std::optional<std::size_t> first = clock.firstPassed(lists, now, kMillisecond, topic_);
  if (!first) return nullptr;
  const Moment& expiry = lists[*first].moment;
  auto entry = armed_.lower_bound({expiry.usual, 0});
  while (entry->second->expiry.shift != expiry.shift) ++entry;
  return entry->second;
}

// Shows the due timers in their queue, in the order in which they will run.
std::vector<double> Timers::takeExpiredLists(const Moment& now) {
  std::vector<double> keys;
  while (List* list = firstExpired(now, keys.empty() && version_.sharesOneTimer)) {
    disarm(*list);
    keys.push_back(list->key);
    queueDueTimers(*list, now);
  }
  return keys;
}

void Timers::queueDueTimers(const List& list, const Moment& now) {
  for (const Timer* timer : list.timers) {
    if (loop_.placeOf(timer->item) == kDueTimers) continue;
    if (!loop_.clock().hasPassed({timer->due, timer->item}, now, kMillisecond, topic_)) return;
    loop_.enqueue(timer->item, kDueTimers);
    const List* rival = armed_.empty() ? nullptr : armed_.begin()->second;
    if (rival != nullptr && !rival->timers.empty() && rival->timers.front()->due.usual < timer->due.usual) {
      loop_.note({"list-overtakes", timer->item, list.key});
    }
  }
}

void Timers::runList(double key) {
  bool isKept = runDueTimers(key);
  if (version_.drainsBetweenCallbacks) return;
  // If a tick throws, Node 10 calls the list again. It does not do that for an unref'd timer.
  while (!process_.drain() && key >= 0) {
    process_.updateTime();
    const auto entry = lists_.find(key);
    if (!isKept || entry == lists_.end()) continue;
    disarm(entry->second);
    isKept = runDueTimers(key);
  }
}

// listOnTimeout. Callbacks may clear any timer and drop any list, so both are looked up afresh after each.
// True if timers are left on the list.
bool Timers::runDueTimers(double key) {
  const auto held = [&] {
    const auto entry = lists_.find(key);
    return entry != lists_.end() && !entry->second.rank && !loop_.stopped() ? &entry->second : nullptr;
  };
  const auto nextDue = [&] {
    const List* list = held();
    const bool isDue =
        list != nullptr && !list->timers.empty() && loop_.placeOf(list->timers.front()->item) == kDueTimers;
    return isDue ? list->timers.front() : nullptr;
  };
  // Node 10 reads the clock whenever it calls a list, as it does again after an exception.
  const auto beginCall = [&] {
    if (version_.sharesOneTimer) return;
    const Moment now = process_.updateTime();
    if (held() != nullptr) queueDueTimers(*held(), now);
  };
  drainIfOwed();
  if (held() != nullptr) beginCall();
  while (const Timer* next = nextDue()) {
    const std::uint32_t id = next->id;
    if (!version_.drainsBetweenCallbacks && process_.hasMicrotasks()) loop_.note({"drain-after-batch", next->item});
    drainIfOwed();
    if (Timer* timer = find(id); timer != nullptr && !runTimer(*timer)) beginCall();
  }
  // After an exception, Node starts over with this list, so a drain still comes before the next one.
  if (held() != nullptr) drainOwed_ = version_.drainsBetweenCallbacks;
  if (List* list = held(); list != nullptr && list->timers.empty()) {
    lists_.erase(key);
    closedHandle_ = !version_.sharesOneTimer;
  } else if (list != nullptr) {
    const Moment due = list->timers.front()->due;
    const Moment soonest = version_.sharesOneTimer ? due : process_.updateTime() + kMillisecond;
    arm(*list, due.usual >= soonest.usual ? due : soonest);
  }
  return lists_.contains(key);
}

void Timers::drainIfOwed() {
  if (std::exchange(drainOwed_, false)) process_.drain();
}

// False if it threw.
bool Timers::runTimer(Timer& timer) {
  const std::uint32_t id = timer.id;
  const ItemId item = timer.item;
  const Value timeout = timer.timeout;
  unlink(timer, false);
  // An interval's next turn counts from the start of this one.
  Moment from = timeout["_repeat"].truthy() ? process_.updateTime() : process_.time();
  const bool returned = process_.run(item);
  drainOwed_ = returned && version_.drainsBetweenCallbacks;

  if (find(id) == nullptr || loop_.stopped()) return returned;
  const Value repeat = timeout["_repeat"];
  const bool isSwitchedOff = timeout["_idleTimeout"].numberOr(0) < 0 || !timeout["_onTimeout"].truthy();
  if (!repeat.truthy() || isSwitchedOff || !(returned || version_.sharesOneTimer)) {
    if (timer.list == nullptr) retire(timer);
    return returned;
  }
  timeout.set("_idleTimeout", repeat);
  if (timeout["_handle"].truthy()) {
    from = process_.time();
  } else if (!version_.sharesOneTimer) {
    const Moment overrun = process_.updateTime() + (kMillisecond - milliseconds(repeat.numberOr(1)));
    if (overrun.usual > from.usual) from = overrun;
  }
  start(timer, from);
  return returned;
}

}  // namespace loopscope::node
