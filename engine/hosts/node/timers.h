#pragma once

#include <list>
#include <map>
#include <unordered_map>

#include "hosts/node/process.h"

namespace loopscope::node {

// Node's timers: one first-in, first-out list for each duration, and the lists in order of expiry.
class Timers {
 public:
  explicit Timers(Process& process);

  [[nodiscard]] bool hasRef() const { return refCount_ > 0; }
  // A library that sets a timer gives `options`: the item's `kind`, and the snippet's `callback` if there is one.
  Value create(const Value& callback, const Value& given, const Values& arguments, bool repeats, const Value& options);
  // uv__run_timers
  void run();
  // The lists that could expire first, each named by its first timer.
  [[nodiscard]] std::vector<Clock::Contender> contenders() const;
  // Poll's timeout is over.
  void sleepUntil(const Clock::Contender& list);
  // Whether a list's own libuv timer was closed since the last call, which only Node 10 does.
  bool takeClosedHandle() { return std::exchange(closedHandle_, false); }

 private:
  struct List;
  // A timer from when it is started until it has run or is cleared. What outlives that is on its `Timeout` object.
  struct Timer {
    Value timeout;
    std::uint32_t id = 0;
    bool refed = false;
    ItemId item = 0;
    Moment due{};
    double key = 0;
    List* list = nullptr;
    std::list<Timer*>::iterator position{};
  };
  using Rank = std::pair<Nanos, std::uint32_t>;
  struct List {
    // The duration; for a list that holds one of Node 10's unref'd timers, that timer's id, negated.
    double key = 0;
    std::list<Timer*> timers{};
    Moment expiry{};
    // The usual expiry, then the order in which lists were armed. Absent while the timers phase holds the list.
    std::optional<Rank> rank{};
  };

  // The API, in timer_api.cpp.
  void defineGlobals();
  void definePrototype();
  void warnOfDelay(double delay);
  Timer* find(std::uint32_t id);
  void clear(const Value& given);
  void setRef(const Value& timeout, bool refed);

  Timer& revive(const Value& timeout);
  void start(Timer& timer, const Moment& from);
  void insert(Timer& timer);
  void unlink(Timer& timer, bool dropsEmptyList);
  void retire(Timer& timer);
  void arm(List& list, const Moment& expiry);
  void disarm(List& list);

  List* firstExpired(const Moment& now, bool needsSharedTimer);
  std::vector<double> takeExpiredLists(const Moment& now);
  void queueDueTimers(const List& list, const Moment& now);
  void runList(double key);
  bool runDueTimers(double key);
  bool runTimer(Timer& timer);
  void drainIfOwed();

  Process& process_;
  Loop& loop_;
  const Version& version_;
  Value prototype_;
  std::unordered_map<std::uint32_t, Timer> timers_;
  std::map<double, List> lists_;
  std::map<Rank, List*> armed_;
  // After a timers phase, the next may not run until the clock has moved on from where callbacks left it.
  Moment notBefore_;
  // Names the choice of whether a timer is due. The first timers phase has its own: that is the well-known race.
  std::string_view topic_;
  std::uint32_t lastId_ = 1;
  std::uint32_t lastRank_ = 0;
  std::size_t refCount_ = 0;
  bool drainOwed_ = false;
  bool closedHandle_ = false;
  bool warnedOfNegative_ = false;
  bool warnedOfNaN_ = false;
};

}  // namespace loopscope::node
