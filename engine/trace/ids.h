#pragma once

#include <cstdint>

namespace loopscope {

using Nanos = std::int64_t;
constexpr Nanos kMicrosecond = 1'000;
constexpr Nanos kMillisecond = 1'000'000;

using Step = std::uint32_t;
constexpr Step kNever = UINT32_MAX;

// Indexes into the trace's tables. Row 0 of each is a blank that stands for "none".
using CalleeId = std::uint32_t;
using ItemId = std::uint32_t;
using PromiseId = std::uint32_t;
using SiteId = std::uint32_t;
using StayId = std::uint32_t;
using TextId = std::uint32_t;

// Indexes into the host's description.
using PlaceId = std::uint8_t;
constexpr PlaceId kNowhere = UINT8_MAX;

}  // namespace loopscope
