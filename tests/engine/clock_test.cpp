#include "loop/clock.h"

#include <doctest/doctest.h>

using namespace loopscope;

namespace {

constexpr Nanos kMs = kMillisecond;

struct Timed {
  explicit Timed(Schedule schedule = {}) : choices(std::move(schedule), true) {}

  Trace trace{"", ""};
  Choices choices;
  Clock clock{trace, choices, {.lateness = kMs}};
};

}  // namespace

TEST_CASE("a comparison is a choice point only while both answers are possible") {
  Timed timed({1});
  Clock& clock = timed.clock;
  const Moment response = clock.after(clock.now(), 20 * kMs, 50 * kMs, 300 * kMs);

  CHECK_FALSE(clock.notAfter({response}, {clock.now() + 10 * kMs}, "test"));
  CHECK(timed.choices.decisions.empty());

  CHECK_FALSE(clock.notAfter({response}, {clock.now() + 100 * kMs}, "test"));
  CHECK(timed.choices.decisions.size() == 1);

  // It is now known to come after 100 ms, and so after 60 ms.
  CHECK_FALSE(clock.notAfter({response}, {clock.now() + 60 * kMs}, "test"));
  CHECK(timed.choices.decisions.size() == 1);

  clock.sleepUntil(response);
  CHECK(clock.shown() > 100 * kMs);
}

TEST_CASE("drift between two sleeps adds up to the lateness") {
  Timed timed;
  Clock& clock = timed.clock;
  const Moment start = clock.now();
  for (int count = 0; count < 500; ++count) clock.drift();

  CHECK_FALSE(clock.hasPassed({start + 2 * kMs}, clock.now()));
  CHECK(timed.choices.decisions.empty());
  CHECK_FALSE(clock.hasPassed({start + kMs}, clock.now()));
  CHECK(timed.choices.decisions.size() == 1);
  CHECK_FALSE(timed.choices.approximate);
}

TEST_CASE("a wait that is seen to have ended is never in the future") {
  Timed timed({1});
  Clock& clock = timed.clock;
  const Moment due = clock.now() + kMs;
  clock.drift();
  CHECK(clock.hasPassed({due}, clock.now()));
  CHECK(clock.shown() >= kMs);
}

TEST_CASE("too many uncertain moments are reported, not dropped silently") {
  Timed timed;
  std::vector<Moment> moments;
  moments.reserve(200);
  for (int count = 0; count < 200; ++count) moments.push_back(timed.clock.after(timed.clock.now(), 0, kMs, 2 * kMs));
  CHECK(timed.choices.approximate);
}

TEST_CASE("an answer that the question does not have marks the schedule as a misfit") {
  Timed timed({7});
  timed.clock.drift();
  timed.clock.hasPassed({Moment{} + kMs}, timed.clock.now());
  CHECK(timed.choices.misfit);
}
