#include "trace/occupancy.h"

#include <doctest/doctest.h>

#include <random>

using namespace loopscope;

TEST_CASE("occupancy agrees with a scan of every stay") {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    Trace trace("", "");
    const Step steps = random() % 600;
    for (Step step = 0; step < steps; step += 1 + random() % 3) {
      const Step left = random() % 8 == 0 ? kNever : static_cast<Step>(step + 1 + random() % 40);
      trace.stays.push_back({.item = 1, .entered = step, .left = left, .place = static_cast<PlaceId>(random() % 2)});
    }
    const Occupancy occupancy(trace, 1);
    for (Step step = 0; step < steps + 5; step += 7) {
      std::vector<StayId> expected;
      for (StayId id = 0; id < trace.stays.size(); ++id) {
        const Stay& stay = trace.stays[id];
        if (stay.place == 1 && stay.entered <= step && step < stay.left) expected.push_back(id);
      }
      REQUIRE(occupancy.count(step) == expected.size());
      REQUIRE(occupancy.at(step, SIZE_MAX) == expected);
      expected.resize(std::min<std::size_t>(expected.size(), 3));
      REQUIRE(occupancy.at(step, 3) == expected);
    }
  }
}
