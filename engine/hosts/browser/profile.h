#pragma once

#include <array>
#include <limits>
#include <string_view>

#include "hosts/browser/places.h"

namespace loopscope::browser {

constexpr Nanos kNeverNanos = std::numeric_limits<Nanos>::max() / 4;
// Finishing the load keeps the thread from its tasks for about this long.
constexpr Nanos kUsualLoadWork = kMillisecond;

// Where an interval's next turn is counted from, and when it is set.
enum class IntervalRule : std::uint8_t { KeepsPhase, RestartsBeforeCallback, RestartsAfterCallback };

// What it takes to read a body that has already arrived.
enum class BufferedBody : std::uint8_t { Task, LaterTask, Microtask };

// How one browser differs from the others. Each row was measured by a case in tests/cases/browser.
struct Profile {
  std::string_view id;
  std::string_view label;

  // `performance.now()` is rounded down to this.
  Nanos clockGrain = kMillisecond;

  // Timers that are set from this nesting level or a deeper one wait at least 4 ms.
  int clampingLevel = 6;
  // A timer takes its place among the tasks when it falls due, not when the loop next looks.
  bool timersQueueOnTime = false;
  IntervalRule intervalRule = IntervalRule::KeepsPhase;
  Nanos shortestRepeat = 0;
  // How much later than an equal timer `AbortSignal.timeout` is.
  Nanos abortLeeway = 0;

  // Once a task of this queue runs, those that were queued with it follow, for as long as the budget lasts.
  PlaceId batchedQueue = kNowhere;
  Nanos batchBudget = 0;
  // After each delivery, all of a port's waiting messages become tasks, and not only the next.
  bool portsQueueBacklog = false;
  // A port's messages go through another process, and all that wait come back together.
  bool portsTakeDetour = false;
  // Rejection events and timers take turns, and all messages share one timer. See task_rounds.cpp.
  bool runsInRounds = false;

  // The first task after loading is now and then another source's than the oldest. Timers then wait for the rest too.
  bool startsWithAnySource = false;

  // A due frame outranks other tasks once there has been none for this long.
  Nanos frameStarvation = kNeverNanos;
  bool idlePageRendersAtOnce = false;
  bool inputRendersAtOnce = false;
  // The first frame of a still page may come between two refreshes of the display, so the second comes sooner.
  bool startsOffBeat = false;
  // Between an idle period and the next, usually.
  Nanos idlePause = 0;
  // `scheduler` and `requestIdleCallback`.
  bool hasSchedulingApis = true;

  // After scripts that took this long, the parser lets other tasks run before it finishes.
  Nanos parserBudget = 0;
  // Microtasks run before a callback's exception is reported, not after.
  bool checkpointPrecedesError = false;
  // No checkpoint follows a module, and only what it throws before its first `await` is reported.
  bool leavesModuleUnattended = false;
  // What mutation observers change is delivered in the same microtask.
  bool redeliversMutationsAtOnce = false;
  // Rejections are looked for after each mutation observer that leaves no microtask waiting.
  bool notifiesBetweenObservers = false;

  BufferedBody bufferedBody = BufferedBody::Task;
  bool abortedFetchRejectsInTask = false;
};

inline constexpr std::array<Profile, 3> kProfiles{{
    {
        .id = "chromium",
        .label = "Chromium",
        .clockGrain = 100 * kMicrosecond,
        .abortLeeway = kMillisecond,
        .portsQueueBacklog = true,
        .frameStarvation = 100 * kMillisecond,
        .inputRendersAtOnce = true,
        .startsOffBeat = true,
        .idlePause = 10 * kMillisecond,
        .parserBudget = 10 * kMillisecond,
    },
    {
        .id = "firefox",
        .label = "Firefox",
        .clampingLevel = 4,
        .timersQueueOnTime = true,
        .intervalRule = IntervalRule::RestartsAfterCallback,
        .batchedQueue = kTimerTasks,
        .batchBudget = 4 * kMillisecond,
        .startsWithAnySource = true,
        .frameStarvation = 0,
        .idlePageRendersAtOnce = true,
        .startsOffBeat = true,
        .idlePause = 50 * kMillisecond,
        .notifiesBetweenObservers = true,
        .bufferedBody = BufferedBody::LaterTask,
    },
    {
        .id = "webkit",
        .label = "WebKit",
        .clampingLevel = 10,
        .timersQueueOnTime = true,
        .intervalRule = IntervalRule::RestartsBeforeCallback,
        .shortestRepeat = kMillisecond,
        .portsTakeDetour = true,
        .runsInRounds = true,
        .hasSchedulingApis = false,
        .parserBudget = 500 * kMillisecond,
        .checkpointPrecedesError = true,
        .leavesModuleUnattended = true,
        .redeliversMutationsAtOnce = true,
        .bufferedBody = BufferedBody::Microtask,
        .abortedFetchRejectsInTask = true,
    },
}};

}  // namespace loopscope::browser
