#include "hosts/browser/task_queues.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

// Longer than the statements between two timers of one delay take, so that both are due on waking.
constexpr Nanos kWakeCost = 100 * kMicrosecond;
// Less than passes between two microtasks.
constexpr Nanos kAdjacentStatements = 400;

}  // namespace

TaskQueues::TaskQueues(Loop& loop, const Profile& profile) : loop_(loop), clock_(loop.clock()), profile_(profile) {
  if (profile.runsInRounds) loop.beforeMicrotask = [this] { bookSharedTurn(); };
}

void TaskQueues::file(ItemId item, Rank rank, std::uint32_t arrival) {
  const Key key = Key{static_cast<std::uint8_t>(rank)} << kRankShift | arrival;
  loop_.tag(item, key);
  runnable_.emplace(key, item);
}

void TaskQueues::admit(ItemId item, PlaceId place, Rank rank) {
  if (place != kNowhere) loop_.enqueue(item, place);
  file(item, rank, profile_.runsInRounds ? arriveInRound(item, place) : ++arrivals_);
}

void TaskQueues::admitFirst(ItemId item, PlaceId place) {
  if (place != kNowhere) loop_.enqueue(item, place);
  file(item, Rank::Urgent, 1);
}

void TaskQueues::queue(ItemId item, PlaceId place, Rank rank) {
  placeTimersInRound();
  if (profile_.timersQueueOnTime) lastLook_ = clock_.now();
  release({kTimers}, false);
  admit(item, place, rank);
}

void TaskQueues::queueAt(const Moment& end, ItemId item, PlaceId waitIn, PlaceId place, Rank rank) {
  loop_.wait(item, waitIn, end, [this, place, rank](ItemId ended) { admit(ended, place, rank); });
}

void TaskQueues::rerank(ItemId item, Rank rank) {
  if (loop_.tagOf(item) != 0) file(item, rank, arrivalOf(item));
}

void TaskQueues::mayOvertake(ItemId item, bool usually) {
  if (usually) std::erase_if(overtakers_, [item](const Overtaker& known) { return known.item == item; });
  overtakers_.push_back({item, usually});
}

void TaskQueues::dropStale() {
  while (!runnable_.empty()) {
    const auto [key, item] = *runnable_.begin();
    if (loop_.tagOf(item) == key) return;
    runnable_.erase(runnable_.begin());
  }
}

bool TaskQueues::empty() {
  dropStale();
  return runnable_.empty() || loop_.stopped();
}

// Ends the waits that were over at the last look. Whether a timer that is usually still running had ended by then is a
// choice point which matters only once another task is queued, so `mayDefer` leaves it open until `queue` asks.
void TaskQueues::release(Places places, bool mayDefer) {
  while (true) {
    std::vector<Clock::Contender> waits = loop_.contenders(places);
    const auto canWait = [&](const Clock::Contender& wait) {
      return mayDefer && wait.moment.usual > lastLook_.usual && loop_.placeOf(wait.item) == kTimers;
    };
    if (std::all_of(waits.begin(), waits.end(), canWait)) return;
    const std::optional<std::size_t> ended = clock_.firstPassed(waits, lastLook_);
    if (!ended) return;
    loop_.release(waits[*ended].item);
  }
}

void TaskQueues::releaseEndedWaits() {
  placeTimersInRound();
  lastLook_ = clock_.now();
  const bool mayDefer = rankOf(runnable_.begin()->second) <= Rank::Normal;
  if (profile_.timersQueueOnTime) release({kTimers}, mayDefer);
  release({kTimers, kNetwork, kDisplay, kUser}, mayDefer);
}

std::optional<Clock::Contender> TaskQueues::nextWait() {
  if (profile_.runsInRounds) endRounds();
  const std::vector<Clock::Contender> waits = loop_.contenders({kTimers, kNetwork, kPorts, kDisplay, kUser});
  if (waits.empty()) return std::nullopt;
  return waits[clock_.first(waits)];
}

void TaskQueues::sleepUntil(const Clock::Contender& wait) {
  loop_.idleUntil(wait.moment, wait.item);
  if (loop_.stopped()) return;
  clock_.advance(kWakeCost);
  clock_.drift();
  const bool isTimer = loop_.placeOf(wait.item) == kTimers;
  loop_.release(wait.item);
  lastLook_ = clock_.now();
  // What else has ended would queue behind this anyway, and asking would only search each order twice.
  const bool mayDefer = !empty() && rankOf(runnable_.begin()->second) <= Rank::Normal;
  if (isTimer || !mayDefer) release({kTimers}, mayDefer);
}

// A `scheduler` task that is not background work ends a batch. The rest queues again, or joins a later task of its
// kind.
void TaskQueues::endBatchForScheduler() {
  if (batchEnd_ == 0) return;
  ItemId posted = loop_.front(kSchedulerTasks);
  while (posted != 0 && rankOf(posted) > Rank::Normal) posted = loop_.next(posted);
  if (posted == 0) return;
  std::vector<ItemId> rest;
  ItemId later = loop_.front(profile_.batchedQueue);
  for (; later != 0 && arrivalOf(later) <= batchEnd_; later = loop_.next(later)) rest.push_back(later);
  const std::uint32_t arrival = later != 0 ? arrivalOf(later) - 1 : ++arrivals_;
  for (const ItemId item : rest) {
    const auto [first, last] = runnable_.equal_range(loop_.tagOf(item));
    runnable_.erase(std::find_if(first, last, [item](const auto& entry) { return entry.second == item; }));
    file(item, rankOf(item), arrival);
  }
  batchEnd_ = 0;
  dropStale();
}

ItemId TaskQueues::nextByRule() {
  endBatchForScheduler();
  const ItemId oldest = runnable_.begin()->second;
  if (profile_.runsInRounds && rankOf(oldest) != Rank::Urgent) return nextInRound();
  const auto overtake = [&](ItemId item, std::string_view rule) {
    if (item != oldest) loop_.note({.rule = rule, .item = item});
    return item;
  };
  const ItemId batched = batchEnd_ != 0 ? loop_.front(profile_.batchedQueue) : 0;
  if (batched != 0 && arrivalOf(batched) <= batchEnd_ && clock_.shown() < batchDeadline_) {
    return overtake(batched, "task-batched");
  }
  batchEnd_ = 0;
  const ItemId frame = loop_.front(kRenderTasks);
  if (frame != 0 && rankOf(oldest) != Rank::Urgent && clock_.shown() >= frameFavouredFrom_) {
    return overtake(frame, "frame-favoured");
  }
  return oldest;
}

ItemId TaskQueues::chooseOvertaker(ItemId next) {
  if (rankOf(next) == Rank::Urgent) return next;
  std::vector<ItemId> options{next};
  for (const auto [item, usually] : std::exchange(overtakers_, {})) {
    const PlaceId place = loop_.placeOf(item);
    // A task source keeps its own order.
    const bool isBehindItsOwn = place == kNetworkTasks && loop_.front(place) != item;
    if (place == kNowhere || isBehindItsOwn || std::count(options.begin(), options.end(), item) > 0) continue;
    options.insert(usually ? options.begin() : options.end(), item);
  }
  return options[loop_.choose("next-task", static_cast<std::uint32_t>(options.size()), options)];
}

ItemId TaskQueues::chooseFirst(ItemId usual) {
  for (const PlaceId place : {kTimerTasks, kMessageTasks, kPortTasks, kDocumentTasks}) mayOvertake(loop_.front(place));
  const ItemId first = chooseOvertaker(usual);
  if (first == usual || loop_.placeOf(usual) != kTimerTasks || loop_.placeOf(first) == kDisplay) return first;
  for (ItemId timer = usual; timer != 0; timer = loop_.next(timer)) file(timer, rankOf(timer), ++arrivals_);
  return first;
}

// The thread may have been held up between setting two timers of about one deadline. The second is then not due yet,
// and what the first has queued goes ahead of it. Timers that were set with nothing in between stay together.
ItemId TaskQueues::chooseIfTimerIsLate(ItemId usual) {
  const auto timing = [&](ItemId item) { return loop_.trace().timings[loop_.trace().items[item].timing]; };
  const auto hasWaited = [&](ItemId item) { return loop_.placeOf(item) == kTimerTasks && timing(item).delay > 0; };
  if (!clock_.hasAlternatives() || !hasWaited(usual)) return usual;
  const ItemId before = std::exchange(lastTimer_, usual);
  const Nanos due = timing(usual).due;
  if (before == 0 || usual <= before) return usual;
  const Nanos gap = due - timing(before).due;
  const bool staysTogether = usual == before + 1 && gap < kAdjacentStatements;
  if (staysTogether || std::max(gap, clock_.shown() - due) >= clock_.window().lateness) return usual;

  std::vector<ItemId> late;
  ItemId rival = 0;
  for (auto entry = runnable_.begin(); rival == 0 && entry != runnable_.end(); ++entry) {
    const auto [key, item] = *entry;
    if (loop_.placeOf(item) == kNowhere || loop_.tagOf(item) != key || rankOf(item) != Rank::Normal) continue;
    if (hasWaited(item)) {
      late.push_back(item);
    } else {
      rival = item;
    }
  }
  const ItemId opener = rounds_.openers.empty() ? 0 : rounds_.openers.front();
  if (loop_.isLive(opener)) rival = opener;
  if (rival == 0) return usual;
  // It may also keep its place, but start a batch of its own.
  std::vector<ItemId> options{usual, rival};
  if (batchEnd_ != 0) options.push_back(usual);
  const std::uint32_t answer = loop_.choose("next-task", static_cast<std::uint32_t>(options.size()), options);
  if (answer != 0) batchEnd_ = 0;
  if (answer != 1) return usual;
  lastTimer_ = before;
  if (rival == opener) {
    rounds_.end = arrivalOf(usual) - 1;
  } else {
    for (const ItemId timer : late) file(timer, Rank::Normal, arrivalOf(rival));
  }
  dropStale();
  return nextByRule();
}

ItemId TaskQueues::takeNext() {
  const ItemId usual = chooseIfTimerIsLate(nextByRule());
  const bool isFirst = rankOf(usual) != Rank::Urgent && !std::exchange(hasStarted_, true);
  const bool isOpen = isFirst && profile_.startsWithAnySource && rankOf(usual) == Rank::Normal;
  const ItemId next = isOpen ? chooseFirst(usual) : chooseOvertaker(usual);
  if (loop_.placeOf(next) == kDisplay) loop_.release(next);
  if (batchEnd_ == 0 && profile_.batchedQueue != kNowhere && loop_.placeOf(next) == profile_.batchedQueue) {
    batchEnd_ = arrivals_;
    batchDeadline_ = clock_.shown() + profile_.batchBudget;
  }
  // It leaves `runnable_` by no longer matching its key.
  loop_.tag(next, 0);
  return next;
}

}  // namespace loopscope::browser
