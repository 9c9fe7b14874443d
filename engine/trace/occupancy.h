#pragma once

#include <vector>

#include "trace/trace.h"

namespace loopscope {

// Answers "what was in this place at that step" in time that grows with the answer, not with the trace.
class Occupancy {
 public:
  Occupancy(const Trace& trace, PlaceId place);

  [[nodiscard]] std::size_t count(Step step) const;
  // The first `max` stays, in order of entry.
  [[nodiscard]] std::vector<StayId> at(Step step, std::size_t max) const;

 private:
  [[nodiscard]] std::size_t enteredBy(Step step) const;

  std::vector<StayId> stays_;
  std::vector<Step> entries_;
  std::vector<Step> departures_;
  // A binary heap over `stays_`, each node holding the last departure below it.
  std::vector<Step> lastDeparture_;
  std::size_t leaves_ = 1;
};

}  // namespace loopscope
