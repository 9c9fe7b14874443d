#pragma once

#include <limits>
#include <memory>
#include <vector>

#include "trace/ids.h"

namespace loopscope {

// What is known about how far uncertain moments lie from their usual times: a difference-bound matrix, kept closed,
// so that each entry is the tightest bound that follows from all constraints so far.
class Uncertainty {
 public:
  // One unknown shift. Null is no shift. Its row is reused once the last reference goes.
  using Shift = std::shared_ptr<const std::size_t>;
  static constexpr Nanos kUnbounded = std::numeric_limits<Nanos>::max() / 4;

  // An unconstrained shift, or null if there is no room for another.
  Shift add();
  // The most that `a - b` can be.
  [[nodiscard]] Nanos most(const Shift& a, const Shift& b) const {
    return a == b ? 0 : bounds_[row(a) * kCapacity + row(b)];
  }
  // Requires `a - b <= bound`, which must be possible.
  void constrain(const Shift& a, const Shift& b, Nanos bound);

 private:
  static constexpr std::size_t kCapacity = 128;

  static std::size_t row(const Shift& shift) { return shift ? *shift : 0; }
  Nanos& at(std::size_t a, std::size_t b) { return bounds_[a * kCapacity + b]; }

  std::vector<Nanos> bounds_;
  std::vector<std::size_t> live_{0};
  std::vector<std::size_t> free_;
};

}  // namespace loopscope
