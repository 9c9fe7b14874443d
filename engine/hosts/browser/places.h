#pragma once

#include <array>

#include "loop/host.h"

namespace loopscope::browser {

// Indexes into kPlaces.
enum : PlaceId {
  kTimerTasks = 1,
  kInputTasks,
  kNetworkTasks,
  kMessageTasks,
  kPortTasks,
  kDocumentTasks,
  kSchedulerTasks,
  kRenderTasks,
  kFrameCallbacks,
  kIdleCallbacks,
  kTimers,
  kNetwork,
  kListeners,
  kPorts,
  kDisplay,
  kUser,
};

inline constexpr std::array kPlaces{
    kMicrotaskQueue,
    Place{"timer", "Timer tasks", Place::Role::Task, true, "task"},
    Place{"input", "Input tasks", Place::Role::Task, false, "task"},
    Place{"networking", "Network tasks", Place::Role::Task, false, "task"},
    Place{"message", "Message tasks", Place::Role::Task, false, "task"},
    Place{"port", "Port tasks", Place::Role::Task, false, "task"},
    Place{"document", "Document tasks", Place::Role::Task, false, "task"},
    Place{"scheduler", "Scheduler tasks", Place::Role::Task, false, "task"},
    Place{"rendering", "Due frame", Place::Role::Task, false, "render"},
    Place{"animation", "Frame callbacks", Place::Role::Task, false, "render"},
    Place{"idle", "Idle callbacks", Place::Role::Task, false, "idle"},
    Place{"timers", "Timers", Place::Role::Waiting, true},
    Place{"network", "Network", Place::Role::Waiting},
    Place{"listeners", "Listeners", Place::Role::Waiting},
    Place{"ports", "Ports", Place::Role::Waiting},
    Place{"display", "Display", Place::Role::Waiting},
    Place{"user", "User", Place::Role::Waiting},
};

inline constexpr std::array kPhases{
    Phase{"task", "Task"},
    Phase{"microtasks", "Microtasks"},
    Phase{"render", "Render"},
    Phase{"idle", "Idle"},
};

}  // namespace loopscope::browser
