#include "hosts/browser/agent.h"

namespace loopscope::browser {

std::optional<std::int32_t> toLong(js::Realm& realm, const Value& value) {
  std::int32_t result = 0;
  if (JS_ToInt32(realm.context(), &result, value.raw()) != 0) return std::nullopt;
  return result;
}

Agent::Agent(js::Realm& realm, const Profile& profile)
    : realm(realm), loop(realm.loop()), clock(loop.clock()), profile(profile), tasks(loop, profile) {
  realm.hooks.trackRejection = [this](const Value& promise, const Value& reason, bool handled) {
    trackRejection(promise, reason, handled);
  };
}

void Agent::performMicrotaskCheckpoint() {
  if (performingCheckpoint_) return;
  performingCheckpoint_ = true;
  const bool hasMicrotasks = loop.size(kMicrotasks) > 0;
  if (hasMicrotasks) loop.enterPhase("microtasks");
  do {
    while (loop.runNext(kMicrotasks)) {
    }
    reportFailedModules(profile.leavesModuleUnattended);
  } while (loop.size(kMicrotasks) > 0);
  if (hasMicrotasks && loop.running() != 0) loop.enterPhase(phase_);
  notifyAboutRejectedPromises();
  performingCheckpoint_ = false;
}

void Agent::cleanUpAfterRunningScript(const Value& result) {
  reportIfThrown(result);
  if (!realm.stackIsEmpty()) {
    if (loop.size(kMicrotasks) > 0) loop.note({.rule = "checkpoint-skipped"});
  } else if (!reportingError_ || profile.checkpointPrecedesError) {
    performMicrotaskCheckpoint();
  }
}

void Agent::reportIfThrown(const Value& result) {
  if (!result.isException()) return;
  const Value error = realm.takeException();
  if (profile.checkpointPrecedesError && realm.stackIsEmpty() && !performingCheckpoint_) {
    if (loop.size(kMicrotasks) > 0) loop.note({.rule = "error-after-microtasks"});
    performMicrotaskCheckpoint();
  }
  reportException(error);
}

void Agent::enterPhase(std::string_view phase) {
  phase_ = phase;
  loop.enterPhase(phase);
}

ItemId Agent::addSteps(const ItemInfo& info, const Value& steps) {
  return loop.add(info, [this, steps] { reportIfThrown(realm.call(steps)); });
}

Value Agent::tellWindow(std::string_view name, const js::Values& arguments) {
  if (!hasWindowLibrary) return {};
  Value result = realm.call(realm.library("browser-window")[name], arguments);
  // Listeners' exceptions are reported as they happen, so this one only stops the run.
  if (result.isException()) realm.takeException();
  return result.isException() ? Value() : result;
}

Value Agent::throwNotAFunction(std::string_view api) {
  return realm.call(realm.library("browser-window")["throwNotAFunction"], {realm.string(api)});
}

}  // namespace loopscope::browser
