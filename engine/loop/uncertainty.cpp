#include "loop/uncertainty.h"

#include <algorithm>

namespace loopscope {

Uncertainty::Shift Uncertainty::add() {
  if (live_.size() == kCapacity) return nullptr;
  std::size_t added = live_.size();
  if (free_.empty()) {
    bounds_.resize((added + 1) * kCapacity);
  } else {
    added = free_.back();
    free_.pop_back();
  }
  for (const std::size_t other : live_) at(added, other) = at(other, added) = kUnbounded;
  at(added, added) = 0;
  live_.push_back(added);
  return {new std::size_t(added), [this](const std::size_t* row) {
            std::erase(live_, *row);
            free_.push_back(*row);
            delete row;
          }};
}

void Uncertainty::constrain(const Shift& a, const Shift& b, Nanos bound) {
  if (bound >= most(a, b) || a == b) return;
  const std::size_t rowA = row(a);
  const std::size_t rowB = row(b);
  for (const std::size_t from : live_) {
    if (at(from, rowA) == kUnbounded || at(from, rowA) + bound >= at(from, rowB)) continue;
    const Nanos toB = at(from, rowA) + bound;
    for (const std::size_t to : live_) {
      if (at(rowB, to) != kUnbounded) at(from, to) = std::min(at(from, to), toB + at(rowB, to));
    }
  }
}

}  // namespace loopscope
