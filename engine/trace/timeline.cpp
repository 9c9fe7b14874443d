#include "trace/timeline.h"

#include <algorithm>
#include <array>

namespace loopscope {
namespace {

constexpr std::size_t kLanes = 2 * (std::size_t{kNowhere} + 1);

std::size_t laneOf(const Span& span) { return 2 * std::size_t{span.place} + (span.running ? 1 : 0); }

template <typename Visit>
void forEachSpan(const Trace& trace, Step from, Step to, Visit visit) {
  const Step last = trace.steps() - 1;
  for (const Stay& stay : trace.stays) {
    if (stay.item == 0 || stay.entered > to || stay.left < from) continue;
    visit(Span{stay.item, stay.place, false, stay.entered, std::min(stay.left, last)});
  }
  for (const Turn& turn : trace.turns) {
    if (turn.item == 0 || turn.started > to || turn.finished < from) continue;
    const PlaceId place = trace.stays[trace.items[turn.item].lastStay].place;
    visit(Span{turn.item, place, true, turn.started, std::min(turn.finished, last)});
  }
}

}  // namespace

std::vector<Span> timeline(const Trace& trace, Step from, Step to, std::size_t maxSpans) {
  std::array<std::size_t, kLanes> inLane{};
  std::size_t total = 0;
  std::size_t lanes = 0;
  forEachSpan(trace, from, to, [&](const Span& span) {
    ++total;
    if (inLane[laneOf(span)]++ == 0) ++lanes;
  });
  if (total == 0) return {};

  const std::size_t perLane = std::max<std::size_t>(1, maxSpans / lanes);
  const std::size_t bucketSteps = (to - from) / perLane + 1;
  const auto bucketOf = [&](const Span& span) { return (std::max(span.start, from) - from) / bucketSteps; };
  std::vector<Span> spans;
  std::array<std::size_t, kLanes> afterLatest{};
  forEachSpan(trace, from, to, [&](const Span& span) {
    const bool crowded = total > maxSpans && inLane[laneOf(span)] > perLane;
    std::size_t& after = afterLatest[laneOf(span)];
    if (crowded && after != 0 && bucketOf(spans[after - 1]) == bucketOf(span)) {
      Span& merged = spans[after - 1];
      merged.end = std::max(merged.end, span.end);
      ++merged.count;
      return;
    }
    spans.push_back(span);
    after = spans.size();
  });
  return spans;
}

}  // namespace loopscope
