#pragma once

#include <cstdint>

#include "trace/ids.h"

namespace loopscope {

// docs/limits.md explains each.
struct Limits {
  std::uint64_t steps = 4'000'000;
  std::uint64_t operations = 250'000'000;
  std::uint64_t callbacks = 500'000;
  Nanos time = Nanos{366} * 24 * 3'600'000 * kMillisecond;
  std::uint64_t heapBytes = std::uint64_t{256} << 20U;
  std::uint64_t outputLines = 100'000;
  std::uint64_t outputBytes = std::uint64_t{16} << 20U;
  std::uint64_t callDepth = 10'000;
  std::uint64_t loopTurns = 1'000;
};

// How far real timing may stray from the usual.
struct Window {
  Nanos lateness = kMillisecond;
  Nanos io = 2 * kMillisecond;
};

}  // namespace loopscope
