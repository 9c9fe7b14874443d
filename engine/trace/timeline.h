#pragma once

#include <vector>

#include "trace/trace.h"

namespace loopscope {

struct Span {
  ItemId item;
  PlaceId place;
  bool running;
  Step start;
  Step end;
  // How many spans were merged into this one.
  std::uint32_t count = 1;
};

// The stays and turns that overlap the steps `from` to `to`. If there are more than `maxSpans`, those of one place
// that start close together are merged.
std::vector<Span> timeline(const Trace& trace, Step from, Step to, std::size_t maxSpans);

}  // namespace loopscope
