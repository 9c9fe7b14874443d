#pragma once

#include <span>
#include <string_view>

#include "loop/choices.h"
#include "loop/limits.h"
#include "loop/uncertainty.h"
#include "trace/trace.h"

namespace loopscope {

// A point in virtual time that may be uncertain: it is `usual` plus an unknown shift. Moments that share a shift keep
// their distance. Compare moments only through the Clock, which turns a doubtful comparison into a choice point.
struct Moment {
  Nanos usual = 0;
  Uncertainty::Shift shift{};
  // What the trace and the snippet are told. It equals `usual` in the usual order.
  Nanos shown = 0;
  // The end of a range, whose `shown` is settled when the clock reaches it.
  bool ranged = false;

  Moment operator+(Nanos duration) const { return {usual + duration, shift, shown + duration, ranged}; }
  // As read by a clock that only ticks every `grain`.
  [[nodiscard]] Moment truncated(Nanos grain) const {
    return {usual - usual % grain, shift, shown - shown % grain, ranged};
  }
};

// The virtual clock. docs/orders.md explains how it models races.
class Clock {
 public:
  struct Contender {
    Moment moment;
    ItemId item = 0;
  };

  Clock(const Trace& trace, Choices& choices, Window window) : trace_(trace), choices_(choices), window_(window) {}

  [[nodiscard]] const Nanos& shown() const { return shown_; }
  [[nodiscard]] Moment now() const { return {shown_ + usualOffset_, shift_, shown_}; }
  [[nodiscard]] const Window& window() const { return window_; }

  // False in a run that only follows the usual order, which need not collect every contender.
  [[nodiscard]] bool hasAlternatives() const { return choices_.open; }

  // Work on the main thread takes this long.
  void advance(Nanos duration) { shown_ += duration; }
  // The thread may have been held up here. All drift between two sleeps adds up to the window's lateness at most.
  void drift();
  // The same, where it is usually held up by `usual`. That changes which order is the usual one, not which there are.
  void driftUsually(Nanos usual);
  // The time as a clock reads it that only ticks every `grain`, `lead` before each whole one. `last` is its last
  // reading.
  Moment read(Nanos grain, Nanos lead, const Moment& last);
  // The end of something that starts at `from` and takes between `least` and `most`.
  Moment after(const Moment& from, Nanos least, Nanos usual, Nanos most);
  // Moves to `moment`, unless that has passed.
  void sleepUntil(const Moment& moment);

  // The index of the earliest contender; ties go to the lower index. With a `grain`, moments must be truncated to it,
  // and differ by at least that much or not at all.
  std::size_t first(std::span<const Contender> contenders, std::string_view topic = "first", Nanos grain = 1);
  // Whether `a` is at or before `b`.
  bool notAfter(const Contender& a, const Contender& b, std::string_view topic, Nanos grain = 1);
  // The index of the earliest contender that is at or before `reading`, a reading of this clock, if any is.
  std::optional<std::size_t> firstPassed(std::vector<Contender> contenders, const Moment& reading, Nanos grain = 1,
                                         std::string_view topic = "passed");
  bool hasPassed(const Contender& contender, const Moment& reading, Nanos grain = 1,
                 std::string_view topic = "passed") {
    return firstPassed({contender}, reading, grain, topic).has_value();
  }

 private:
  // The most that `a - b` can be.
  [[nodiscard]] Nanos most(const Moment& a, const Moment& b) const {
    return a.usual - b.usual + uncertainty_.most(a.shift, b.shift);
  }
  void require(const Moment& a, const Moment& b, Nanos mostDifference) {
    uncertainty_.constrain(a.shift, b.shift, mostDifference - (a.usual - b.usual));
  }
  [[nodiscard]] std::vector<std::size_t> possibleFirsts(std::span<const Contender> contenders, Nanos grain) const;
  Uncertainty::Shift newShift();
  void become(const Moment& moment);

  const Trace& trace_;
  Choices& choices_;
  Window window_;
  Uncertainty uncertainty_;
  Nanos shown_ = 0;
  Nanos usualOffset_ = 0;
  Uncertainty::Shift shift_;
  // The shift at the last wake-up, from which drift is measured.
  Uncertainty::Shift punctual_;
};

}  // namespace loopscope
