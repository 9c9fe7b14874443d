// The part of Probe that runs at every statement and call.
#include "js/probe.h"

namespace loopscope::js {
namespace {

// About what optimised code takes, so that a counted loop blocks for as long as it really would.
constexpr Nanos kOperationCost = 1;
constexpr Nanos kNativeCallCost = 20;
// At the deepest call, built-ins and libraries must still be able to reject a promise or report the error.
constexpr std::uint32_t kSpareDepth = 100;
// One native call can take long in real time, as sorting a large array does.
constexpr std::uint32_t kNativeCallsBetweenChecks = 16;
// Seldom enough to cost nothing in a loop that does more than count. A prime, so that nested loops each get tried.
constexpr std::uint32_t kTurnsBetweenSkips = 257;
// After a skip that paid, the next chances are all tried: the other half of a recursion, or an inner loop's next round.
constexpr std::uint32_t kStepsWorthASkip = 32;
constexpr std::uint32_t kEagerSkips = 64;
// Adding up a total takes real time.
constexpr std::uint32_t kStepsBetweenChecks = 1 << 20;

}  // namespace

Probe::Reached Probe::reach(SiteId site) {
  if (!loop_.operate()) return Reached::Stopped;
  loop_.clock().advance(kOperationCost);
  const Site::Kind kind = trace_.sites[site].kind;
  pendingCall_ = kind == Site::Kind::Call ? site : 0;
  if (kind <= Site::Kind::Loop) {
    recorder_.statement(site);
  } else {
    recorder_.moveTo(site);
  }
  if (!recorder_.isFolding() || (kind != Site::Kind::Loop && kind != Site::Kind::Call)) return Reached::GoesOn;
  if (eagerSkips_ > 0) {
    --eagerSkips_;
  } else if (++foldedTurns_ % kTurnsBetweenSkips != 0) {
    return Reached::GoesOn;
  }
  // Code that is skipped could not run out of depth.
  if (depth_ + PROBE_MOST_SKIPPED_DEPTH > loop_.limits().callDepth) return Reached::GoesOn;
  return kind == Site::Kind::Loop ? Reached::MaySkipTurns : Reached::MaySkipCall;
}

void Probe::skipped(std::uint32_t probes, std::uint32_t steps) {
  pendingCall_ = 0;
  if (steps >= kStepsWorthASkip) eagerSkips_ = kEagerSkips;
  loop_.clock().advance(kOperationCost * probes);
  recorder_.skip(steps);
  if (steps >= kStepsBetweenChecks) loop_.checkLimits();
}

bool Probe::enter(const ProbeFrame& frame) {
  const SiteId call = std::exchange(pendingCall_, 0);
  const bool isCallback = std::exchange(expectsCallback_, false);
  if (++depth_ > loop_.limits().callDepth + (frame.definition == 0 ? kSpareDepth : 0)) {
    loop_.hint("call-depth", std::to_string(loop_.limits().callDepth));
    qjs_throw_stack_overflow(context_);
    return false;
  }
  CalleeId callee = 0;
  if (frame.definition != 0) {
    const Site& definition = trace_.sites[frame.definition];
    // A module's body is entered twice, the first time only to hoist its functions.
    const bool onlyHoists = definition.isModule && JS_IsBool(frame.this_value) != 0;
    if (onlyHoists) return true;
    callee = definition.callee != 0 && frame.suspension == 0
                 ? definition.callee
                 : calleeOf(frame.function, frame.definition, frame.suspension);
  } else {
    if (++nativeCalls_ % kNativeCallsBetweenChecks == 0) loop_.checkLimits();
    if (loop_.stopped()) {
      qjs_throw_uncatchable(context_);
      return false;
    }
    if (call == 0 && !isCallback) return true;
    loop_.clock().advance(kNativeCallCost);
    callee = call != 0 ? calleeAtCall(call, frame.function) : calleeOf(frame.function, 0);
  }
  frames_.push_back({frame, depth_});
  recorder_.push(trace_.callees[callee].suspension != 0 ? EventKind::Resume : EventKind::Call, callee);
  return true;
}

void Probe::exit(ProbeExit how, JSValueConst exception) {
  pendingCall_ = 0;
  if (frames_.empty() || frames_.back().depth != depth_) {
    --depth_;
    return;
  }
  const SiteId site = recorder_.site();
  CalleeId callee = recorder_.callee();
  EventKind kind = EventKind::Return;
  if (how == PROBE_THREW) {
    // Running out of memory must end the run here, before anything reports it as the snippet's error.
    loop_.checkLimits();
    kind = EventKind::Throw;
    if (throwSite(exception) == 0) {
      lastThrown_ = Value::retain(context_, exception);
      lastThrowSite_ = site;
    }
  } else if (how != PROBE_RETURNED) {
    kind = how == PROBE_AWAITED ? EventKind::Await : EventKind::Yield;
    callee = calleeOf(frames_.back().source.function, frames_.back().source.definition, site);
  }
  recorder_.pop(kind, callee);
  frames_.pop_back();
  --depth_;
}

}  // namespace loopscope::js
