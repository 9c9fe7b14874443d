#pragma once

#include <array>
#include <string_view>

#include "trace/ids.h"

namespace loopscope::node {

// How a release schedules work. The defaults are the newest release's; a row names only what differs from them.
// What a release has or lacks is in surface.inc, and what its library does in guest/node/core/version.ts.
struct Version {
  std::string_view id;
  std::string_view label;
  int major;

  // libuv 1.44.2: pending callbacks also run straight after poll.
  bool pendingAfterPoll = true;
  // libuv 1.45: timers run once before the loop and then at the end of each iteration, instead of at its start.
  bool timersRunLast = true;
  // libuv 1.48: a timers phase picks its timers once, though callbacks may move the loop's clock.
  bool timersPickedOnce = true;

  // Node 11: ticks and microtasks run between two timers or immediates, not only after the batch.
  bool drainsBetweenCallbacks = true;
  // Node 11: the timer lists share one libuv timer. Before, each had its own, and so had each unref'd timer.
  bool sharesOneTimer = true;
  bool drainsAfterFailedScript = true;
  // V8's start-up work wakes the first poll.
  bool firstPollIsWoken = true;
  bool drainsBeforeImmediates = false;
  bool warnsOfNegativeDelays = true;
  bool disposesHandles = true;
  bool throwsUnhandledRejections = true;
  bool parsesModernSyntax = true;

  // The entry module's file is read asynchronously, so its body runs in a poll phase.
  bool moduleRunsInPoll = false;
  bool reportsUnsettledAwait = true;
  // Passes through the microtask queue that the module loader takes to settle an `import()`, or to report an error.
  int importTicks = 11;
  int moduleErrorTicks = 4;

  // The first line printed has to set up the stream, which is what makes a 0 ms timer due in most snippets.
  Nanos firstPrintCost = 2500 * kMicrosecond;
};

inline constexpr std::array kVersions{
    Version{.id = "node26", .label = "Node 26", .major = 26},
    Version{.id = "node24", .label = "Node 24", .major = 24, .drainsBeforeImmediates = true},
    Version{.id = "node22",
            .label = "Node 22",
            .major = 22,
            .drainsBeforeImmediates = true,
            .warnsOfNegativeDelays = false,
            .importTicks = 14},
    Version{.id = "node20",
            .label = "Node 20",
            .major = 20,
            .timersPickedOnce = false,
            .drainsBeforeImmediates = true,
            .warnsOfNegativeDelays = false,
            .moduleRunsInPoll = true,
            .reportsUnsettledAwait = false,
            .importTicks = 16,
            .moduleErrorTicks = 3},
    Version{.id = "node18",
            .label = "Node 18",
            .major = 18,
            .timersRunLast = false,
            .timersPickedOnce = false,
            .drainsBeforeImmediates = true,
            .warnsOfNegativeDelays = false,
            .disposesHandles = false,
            .moduleRunsInPoll = true,
            .reportsUnsettledAwait = false,
            .importTicks = 25,
            .moduleErrorTicks = 6},
    Version{.id = "node10",
            .label = "Node 10",
            .major = 10,
            .pendingAfterPoll = false,
            .timersRunLast = false,
            .timersPickedOnce = false,
            .drainsBetweenCallbacks = false,
            .sharesOneTimer = false,
            .drainsAfterFailedScript = false,
            .firstPollIsWoken = false,
            .warnsOfNegativeDelays = false,
            .disposesHandles = false,
            .throwsUnhandledRejections = false,
            .parsesModernSyntax = false,
            .firstPrintCost = 1500 * kMicrosecond},
};

}  // namespace loopscope::node
