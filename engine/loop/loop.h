#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "loop/clock.h"
#include "loop/host.h"
#include "loop/waits.h"
#include "trace/recorder.h"

namespace loopscope {

using Work = std::function<void()>;
using Places = std::initializer_list<PlaceId>;

// Asked now and then whether to go on, with the operations so far. Returns the name of a limit, or nothing.
using Watchdog = std::function<std::string(std::uint64_t operations, Step steps, Nanos time)>;

// Memory that an item's work reads, and that lasts while the item is live. It only serves speed.
using Reads = std::array<const void*, 2>;

struct ItemInfo {
  std::string_view kind;
  std::string_view detail{};
  CalleeId callee = 0;
  // Left out, where the running code is.
  SiteId site = 0;
  PromiseId promise = 0;
};

struct NoteInfo {
  std::string_view rule;
  ItemId item = 0;
  std::optional<double> amount{};
  std::string_view text{};
};

// The parts that every event loop is made of. A host decides what happens next; the loop carries it out, traces it and
// enforces the limits. Once it has stopped, it runs nothing and reports its places empty, so a host's loops all end.
class Loop {
 public:
  Loop(Trace& trace, Choices& choices, const HostDescription& host, const Limits& limits, Window window,
       Watchdog watchdog);

  Clock& clock() { return clock_; }
  Trace& trace() { return trace_; }
  Recorder& recorder() { return recorder_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  // Items. One is live from `add` until it has run or is cancelled, and is in one place at most.
  ItemId add(const ItemInfo& info, Work work = {}, Reads reads = {});
  // A row in the trace for an item that may never be live; `activate` makes it so.
  ItemId describe(const ItemInfo& info);
  void activate(ItemId item, Work work, Reads reads = {});
  void enqueue(ItemId item, PlaceId queue);
  // For a host in which queueing a microtask also schedules something else.
  std::function<void()> beforeMicrotask;
  ItemId post(PlaceId queue, const ItemInfo& info, Work work);
  // Waits until `end`; `releaseNext` or `sleep` then calls `onEnd`, which usually enqueues the item.
  void wait(ItemId item, PlaceId place, const Moment& end, Waits::OnEnd onEnd);
  // Waits until the host moves it on. `due` is only shown, and so is `delay`, which is otherwise the time until then.
  void hold(ItemId item, PlaceId place, std::optional<Nanos> due = {}, std::optional<Nanos> delay = {});
  void cancel(ItemId item);
  void run(ItemId item);
  bool runNext(PlaceId queue);

  [[nodiscard]] bool isLive(ItemId item) const { return item < slotOf_.size() && slotOf_[item] != 0; }
  [[nodiscard]] PlaceId placeOf(ItemId item) const { return isLive(item) ? slots_[slotOf_[item]].place : kNowhere; }
  [[nodiscard]] std::size_t size(PlaceId place) const { return stopped_ ? 0 : places_[place].size; }
  // Places list their items in order of entry; 0 is the end.
  [[nodiscard]] ItemId front(PlaceId place) const { return stopped_ ? 0 : slots_[places_[place].front].item; }
  [[nodiscard]] ItemId next(ItemId item) const { return slots_[slots_[slotOf_[item]].next].item; }
  // Grows with each entry into any place, so it tells which of two items entered its place first.
  [[nodiscard]] StayId entryOrder(ItemId item) const { return trace_.items[item].lastStay; }
  // A number that the host keeps with a live item. It starts as 0.
  [[nodiscard]] std::uint64_t tagOf(ItemId item) const { return isLive(item) ? slots_[slotOf_[item]].tag : 0; }
  void tag(ItemId item, std::uint64_t tag) {
    if (isLive(item)) slots_[slotOf_[item]].tag = tag;
  }
  // For async context tracking: an item runs in the context in which it was described, unless it is given another.
  std::uint32_t context = 0;
  [[nodiscard]] std::uint32_t contextOf(ItemId item) const { return item < contexts_.size() ? contexts_[item] : 0; }
  void setContext(ItemId item, std::uint32_t given) {
    if (given == contextOf(item)) return;
    if (item >= contexts_.size()) contexts_.resize(2 * std::size_t{item});
    contexts_[item] = given;
  }
  [[nodiscard]] ItemId running() const { return trace_.turns[turn_].item; }

  // Waits. Each call is a choice point if the timing leaves it open, so ask only where the answer matters.
  // Ends the earliest wait in these places that is over by now, if one is.
  bool releaseNext(Places places);
  // Sleeps until the earliest wait in these places ends, and ends it. False if nothing waits there.
  bool sleep(Places places);
  // The waits in these places that could end first, for a host that weighs them against moments of its own.
  [[nodiscard]] std::vector<Clock::Contender> contenders(Places places) const;
  void release(ItemId item);
  void idleUntil(const Moment& moment, ItemId awaited);
  // A choice that is not about time. Answer 0 is the usual one.
  std::uint32_t choose(std::string_view topic, std::uint32_t alternatives, std::vector<ItemId> items = {});

  // What the trace shows besides items. An iteration shows from its first `enterPhase` on.
  void startIteration() { ++iteration_; }
  void enterPhase(std::string_view phase);
  void note(const NoteInfo& info);
  // Left out, `site` is where the running code is.
  void print(Level level, std::string_view text, std::string_view via, SiteId site = 0);
  // For a host in which printing takes time, or continues a line that was left unfinished.
  std::function<void(Level level, std::string& text)> beforePrint;
  void paint(std::string_view markup);
  void hint(std::string code, std::string subject);

  // Counts one statement or call. False once the run has stopped.
  bool operate() { return --fuel_ > 0 || checkLimits(); }
  bool checkLimits();
  void stop(End end);
  void stopAtLimit(std::string name);
  // For code that is in no state to stop: the limit is met at the next operation.
  void stopSoon(std::string_view limit);
  [[nodiscard]] bool stopped() const { return stopped_; }
  // Drops all work, and with it what that refers to.
  void clear();

 private:
  struct Slot {
    ItemId item = 0;
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
    PlaceId place = kNowhere;
    Waits::Id wait = 0;
    std::uint64_t tag = 0;
    Reads reads{};
    Work work{};
  };
  struct Occupants {
    std::uint32_t front = 0;
    std::uint32_t back = 0;
    std::size_t size = 0;
    Waits waits;
  };

  void enter(ItemId item, PlaceId place, EventKind kind);
  void leave(ItemId item, Step step);
  void prepareToRun(const std::vector<ItemId>& items) const;
  Work retire(ItemId item, Step step);
  [[nodiscard]] std::uint64_t operations() const { return refuelledTo_ - static_cast<std::uint64_t>(fuel_); }
  [[nodiscard]] ItemId firstStarved() const;

  Trace& trace_;
  Choices& choices_;
  const HostDescription& host_;
  Limits limits_;
  Watchdog watchdog_;
  Clock clock_;
  Recorder recorder_;

  std::vector<Occupants> places_;
  // Live items, as linked lists. Slot 0 is the end of every list.
  std::vector<Slot> slots_{1};
  std::vector<std::uint32_t> freeSlots_;
  std::vector<std::uint32_t> slotOf_;
  std::vector<std::uint32_t> contexts_;
  std::uint32_t turn_ = 0;
  std::uint32_t iteration_ = 0;

  bool stopped_ = false;
  std::string_view pendingLimit_;
  // Operations left until the limits are checked again.
  std::int32_t fuel_ = 1;
  std::uint64_t refuelledTo_ = 1;
  std::uint64_t outputBytes_ = 0;
  std::uint32_t microtasksInARow_ = 0;
  std::uint64_t operationsAtTurnStart_ = 0;
};

}  // namespace loopscope
