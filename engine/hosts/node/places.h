#pragma once

#include <array>

#include "loop/host.h"

namespace loopscope::node {

enum : PlaceId {
  kTicks = kMicrotasks + 1,
  kDueTimers,
  kPending,
  kPoll,
  kImmediates,
  kClosing,
  kTimers,
  kPool,
  kPoolQueue,
  kHandles,
  kNetwork,
};

constexpr int kPoolThreads = 4;

inline constexpr std::array kPlaces{
    kMicrotaskQueue,
    Place{"tick", "nextTick queue", Place::Role::Microtask, true},
    Place{"timer", "Due timers", Place::Role::Task, true, "timers"},
    Place{"pending", "Pending", Place::Role::Task, false, "pending"},
    Place{"poll", "I/O callbacks", Place::Role::Task, true, "poll"},
    Place{"immediate", "Immediates", Place::Role::Task, true, "check"},
    Place{"close", "Close callbacks", Place::Role::Task, false, "close"},
    Place{"timers", "Timers", Place::Role::Waiting, true},
    Place{"pool", "Thread pool", Place::Role::Waiting, false, {}, kPoolThreads},
    Place{"pool-queue", "Pool backlog", Place::Role::Waiting},
    Place{"handles", "Open handles", Place::Role::Waiting},
    Place{"network", "Network", Place::Role::Waiting},
};

inline constexpr std::array kPhases{
    Phase{"timers", "Timers"}, Phase{"pending", "Pending"}, Phase{"idle", "Idle, prepare"},
    Phase{"poll", "Poll"},     Phase{"check", "Check"},     Phase{"close", "Close"},
};

}  // namespace loopscope::node
