#include "trace/occupancy.h"

#include <algorithm>
#include <bit>

namespace loopscope {

Occupancy::Occupancy(const Trace& trace, PlaceId place) {
  StayId id = 0;
  for (const Stay& stay : trace.stays) {
    if (stay.place == place) {
      stays_.push_back(id);
      entries_.push_back(stay.entered);
      departures_.push_back(stay.left);
    }
    ++id;
  }
  leaves_ = std::bit_ceil(stays_.size());
  lastDeparture_.resize(2 * leaves_);
  std::copy(departures_.begin(), departures_.end(), lastDeparture_.begin() + static_cast<std::ptrdiff_t>(leaves_));
  for (std::size_t node = leaves_ - 1; node > 0; --node) {
    lastDeparture_[node] = std::max(lastDeparture_[2 * node], lastDeparture_[2 * node + 1]);
  }
  // Queues empty in the order that they fill. A heap sort is enough for the rest, and a fraction of std::sort's size.
  if (!std::is_sorted(departures_.begin(), departures_.end())) {
    std::partial_sort(departures_.begin(), departures_.end(), departures_.end());
  }
}

std::size_t Occupancy::enteredBy(Step step) const {
  return static_cast<std::size_t>(std::upper_bound(entries_.begin(), entries_.end(), step) - entries_.begin());
}

std::size_t Occupancy::count(Step step) const {
  const auto left = std::upper_bound(departures_.begin(), departures_.end(), step) - departures_.begin();
  return enteredBy(step) - static_cast<std::size_t>(left);
}

std::vector<StayId> Occupancy::at(Step step, std::size_t max) const {
  std::vector<StayId> found;
  max = std::min(max, count(step));
  // Stays that begin later lie to the right of all that are wanted, so the count ends the walk before them.
  for (std::size_t node = 1; found.size() < max;) {
    const bool holdsAny = lastDeparture_[node] > step;
    if (holdsAny && node < leaves_) {
      node *= 2;
      continue;
    }
    if (holdsAny) found.push_back(stays_[node - leaves_]);
    node = (node >> static_cast<unsigned>(std::countr_one(node))) + 1;
  }
  return found;
}

}  // namespace loopscope
