// The part of TaskQueues that is WebKit's main loop. A round starts with the rejection events that were waiting, and
// with what has come from other processes. If a timer was due at its start, it goes on with all that are due by then.
// Messages are run by one of those timers, the shared turn, which is set by the first message or microtask.
#include <algorithm>

#include "hosts/browser/task_queues.h"

namespace loopscope::browser {
namespace {

// Lets a port's messages arrive between two rounds that run no task.
constexpr Nanos kRoundCost = 100;

}  // namespace

void TaskQueues::queueForNextRound(ItemId item, PlaceId place) {
  placeTimersInRound();
  if (!empty() && rounds_.opening == 0) loop_.note({.rule = "rejection-jumps-queue", .item = item});
  chooseIfTurnIsBooked();
  loop_.enqueue(item, place);
  file(item, Rank::Normal, kOpener);
  rounds_.openers.push_back(item);
}

void TaskQueues::bookSharedTurn() {
  if (rounds_.sharedTurn == 0 && !rounds_.bookedAt) rounds_.bookedAt = clock_.now();
}

// Which timers were due when this round's started, or when the turn was booked, matters only once there is another
// task.
void TaskQueues::placeTimersInRound() {
  const auto place = [this](std::optional<Moment>& moment) {
    if (!moment) return false;
    lastLook_ = *std::exchange(moment, std::nullopt);
    release({kTimers}, false);
    return true;
  };
  if (place(rounds_.timersAt)) rounds_.end = arrivals_;
  if (place(rounds_.bookedAt)) rounds_.sharedTurn = ++arrivals_;
}

void TaskQueues::endRounds() {
  rounds_ = {.openedAt = loop_.trace().stays.size(), .end = arrivals_, .hasChosen = true};
}

// Loading the page may have set the shared turn before the script did anything.
void TaskQueues::chooseIfTurnIsBooked() {
  if (hasStarted_ || rounds_.sharedTurn != 0 || std::exchange(rounds_.hasChosen, true)) return;
  if (loop_.choose("turn-booked", 2) == 1) rounds_.sharedTurn = ++arrivals_;
}

std::uint32_t TaskQueues::arriveInRound(ItemId item, PlaceId place) {
  if (place == kTimerTasks) chooseIfTurnIsBooked();
  if (place != kMessageTasks && place != kPortTasks && place != kDocumentTasks) return ++arrivals_;
  if (rounds_.sharedTurn == 0) rounds_.sharedTurn = ++arrivals_;
  if (rounds_.sharedTurn < arrivals_ && loop_.size(kTimerTasks) > 0) loop_.note({"message-shares-turn", item});
  return rounds_.sharedTurn;
}

// Messages that were posted since the last opening have not yet been asked for.
void TaskQueues::releasePorts() {
  for (;;) {
    std::vector<Clock::Contender> waits = loop_.contenders({kPorts});
    std::erase_if(waits, [&](const Clock::Contender& wait) { return loop_.entryOrder(wait.item) >= rounds_.openedAt; });
    const std::optional<std::size_t> ended = waits.empty() ? std::nullopt : clock_.firstPassed(waits, clock_.now());
    if (!ended) return;
    loop_.release(waits[*ended].item);
  }
}

void TaskQueues::startRound() {
  rounds_.isOpening = true;
  rounds_.timersAt.reset();
  rounds_.opening = rounds_.openers.size();
  rounds_.hasTimers = arrivalOf(runnable_.begin()->second) != kOpener || rounds_.sharedTurn != 0;
  // The script itself opens a round, which may go on with timers.
  const bool isOpen = rounds_.end == 0 && !hasStarted_ && rounds_.hasTimers && rounds_.opening > 0;
  if (isOpen && loop_.choose("timers-first", 2) == 1) rounds_.opening = 0;
  clock_.advance(kRoundCost);
  releasePorts();
}

void TaskQueues::finishOpening() {
  if (rounds_.hasTimers) {
    releasePorts();
    rounds_.timersAt = clock_.now();
    rounds_.end = arrivals_;
  }
  rounds_.openedAt = loop_.trace().stays.size();
}

ItemId TaskQueues::nextInRound() {
  for (;; startRound()) {
    for (; rounds_.opening > 0; --rounds_.opening, rounds_.openers.pop_front()) {
      if (!loop_.isLive(rounds_.openers.front())) continue;
      rounds_.openedAt = loop_.trace().stays.size();
      return rounds_.openers.front();
    }
    if (std::exchange(rounds_.isOpening, false)) finishOpening();
    const ItemId oldest = runnable_.begin()->second;
    if (rounds_.sharedTurn <= std::min(arrivalOf(oldest), rounds_.end)) rounds_.sharedTurn = 0;
    if (arrivalOf(oldest) <= rounds_.end) return oldest;
  }
}

}  // namespace loopscope::browser
