#pragma once

#include <deque>
#include <map>
#include <vector>

#include "hosts/browser/profile.h"
#include "loop/loop.h"

namespace loopscope::browser {

// Lower ranks run first, and within a rank the oldest task. `scheduler` adds the ranks between these.
enum class Rank : std::uint8_t { Urgent = 0, Normal = 4, Idle = 7 };

// When finished waits become tasks, and which task is next: what the HTML standard leaves to each browser.
class TaskQueues {
 public:
  TaskQueues(Loop& loop, const Profile& profile);

  // https://html.spec.whatwg.org/multipage/webappapis.html#queue-a-task
  // With `kNowhere`, the item takes its turn without showing in the trace.
  void queue(ItemId item, PlaceId place, Rank rank = Rank::Normal);
  // Where tasks run in rounds: first in the next one.
  void queueForNextRound(ItemId item, PlaceId place);
  void queueAt(const Moment& end, ItemId item, PlaceId waitIn, PlaceId place, Rank rank = Rank::Normal);
  // For a wait that has just ended.
  void admit(ItemId item, PlaceId place, Rank rank = Rank::Normal);
  // Ahead of every task.
  void admitFirst(ItemId item, PlaceId place);
  void rerank(ItemId item, Rank rank);
  // Real browsers run this item either in its turn or ahead of the next task; `usually` says that ahead is usual.
  void mayOvertake(ItemId item, bool usually = false);
  // From then on a due frame outranks other tasks.
  void favourFrameFrom(Nanos time) { frameFavouredFrom_ = time; }

  [[nodiscard]] bool empty();
  // The wait that ends first, if anything waits.
  std::optional<Clock::Contender> nextWait();
  void sleepUntil(const Clock::Contender& wait);
  void releaseEndedWaits();
  // The queues must not be empty.
  ItemId takeNext();

 private:
  // The rank, then the order of arrival. A queued item is tagged with it.
  using Key = std::uint64_t;
  struct Overtaker {
    ItemId item;
    bool usually;
  };
  static constexpr unsigned kRankShift = 32;
  // The arrival of a task that opens a round, which does not wait its turn.
  static constexpr std::uint32_t kOpener = UINT32_MAX;

  [[nodiscard]] Rank rankOf(ItemId item) const { return static_cast<Rank>(loop_.tagOf(item) >> kRankShift); }
  [[nodiscard]] std::uint32_t arrivalOf(ItemId item) const { return static_cast<std::uint32_t>(loop_.tagOf(item)); }
  void file(ItemId item, Rank rank, std::uint32_t arrival);
  void release(Places places, bool mayDefer);
  void dropStale();
  void endBatchForScheduler();
  ItemId nextByRule();
  ItemId chooseOvertaker(ItemId next);
  ItemId chooseFirst(ItemId usual);
  ItemId chooseIfTimerIsLate(ItemId usual);

  // In task_rounds.cpp.
  void bookSharedTurn();
  void placeTimersInRound();
  void endRounds();
  void chooseIfTurnIsBooked();
  std::uint32_t arriveInRound(ItemId item, PlaceId place);
  void releasePorts();
  void startRound();
  void finishOpening();
  ItemId nextInRound();

  Loop& loop_;
  Clock& clock_;
  const Profile& profile_;
  // Holds cancelled items too, until they reach the front.
  std::multimap<Key, ItemId> runnable_;
  std::uint32_t arrivals_ = 1;
  struct Rounds {
    // The tasks that open a round, of which the first `opening` belong to this one.
    std::deque<ItemId> openers{};
    std::size_t opening = 0;
    bool isOpening = false;
    // When an opening was last under way, in the order of entry into places.
    std::size_t openedAt = SIZE_MAX;
    // Whether timers follow them, and the arrival of the last that does.
    bool hasTimers = false;
    std::uint32_t end = 0;
    // The arrival of the timer that runs all messages, or 0 if it is not set.
    std::uint32_t sharedTurn = 0;
    // Whether it has been settled if loading set that timer.
    bool hasChosen = false;
    // When the round's timers started and when the turn was booked, until `placeTimersInRound`.
    std::optional<Moment> timersAt{}, bookedAt{};
  } rounds_;
  // The last timer with a delay that ran.
  ItemId lastTimer_ = 0;
  std::vector<Overtaker> overtakers_;
  bool hasStarted_ = false;
  Moment lastLook_;
  Nanos frameFavouredFrom_ = kNeverNanos;
  std::uint32_t batchEnd_ = 0;
  Nanos batchDeadline_ = 0;
};

}  // namespace loopscope::browser
