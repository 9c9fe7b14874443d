// The part of Agent that reports exceptions and rejections.
#include <algorithm>

#include "hosts/browser/agent.h"
#include "js/console.h"

namespace loopscope::browser {

void Agent::reportException(const Value& error) {
  if (loop.stopped()) return;
  const SiteId thrownAt = realm.siteOf(error);
  bool handled = false;
  // An error in an `error` listener goes straight to the console.
  if (hasWindowLibrary && !reportingError_) {
    const Site site = loop.trace().sites[thrownAt];
    const SourceMap::Position at = loop.trace().source(site.origin).position(site.start);
    const Value text = realm.string(js::describeThrown(realm, js::ConsoleStyle::Browser, error));
    reportingError_ = true;
    handled = tellWindow("fireError", {error, text, Value::number(at.line), Value::number(at.column)}).truthy();
    reportingError_ = false;
  }
  if (!handled) printUncaught("Uncaught ", error, "uncaught", thrownAt);
}

void Agent::printUncaught(std::string_view prefix, const Value& error, std::string_view via, SiteId site) {
  const std::string text = js::describeThrown(realm, js::ConsoleStyle::Browser, error);
  loop.print(Level::Error, std::string(prefix) + text, via, site);
  const bool mayBeMissingElement = text.starts_with("TypeError") && std::min({text.find("null"), text.find("undefined"),
                                                                              text.find("Node")}) != text.npos;
  if (!mayBeMissingElement) return;
  for (Miss& miss : std::exchange(misses_, {})) {
    loop.trace().hints.push_back({"missing-element", std::move(miss.selector), miss.site});
  }
}

void Agent::noteMissingElement(std::string selector) {
  misses_.push_back({std::move(selector), loop.recorder().site()});
}

void Agent::watchModule(const Value& promise) {
  modules_.push_back(promise);
  if (profile.leavesModuleUnattended) reportFailedModules(false);
}

void Agent::reportFailedModules(bool silently) {
  if (modules_.empty()) return;
  for (const Value& promise : std::exchange(modules_, {})) {
    const JSPromiseStateEnum state = JS_PromiseState(realm.context(), promise.raw());
    if (state == JS_PROMISE_PENDING) modules_.push_back(promise);
    if (state != JS_PROMISE_REJECTED) continue;
    const Value error = realm.adopt(JS_PromiseResult(realm.context(), promise.raw()));
    if (silently) {
      loop.note(
          {.rule = "module-error-unreported", .text = js::describeThrown(realm, js::ConsoleStyle::Browser, error)});
    } else {
      reportException(error);
    }
  }
}

void Agent::trackRejection(const Value& promise, const Value& reason, bool handled) {
  if (!handled) {
    unhandled_[promise.identity()] = {promise, reason, realm.siteOf(reason)};
    aboutToBeNotified_.push_back(promise.identity());
    return;
  }
  const auto found = unhandled_.find(promise.identity());
  if (found == unhandled_.end()) return;
  const Rejection rejection = std::move(found->second);
  unhandled_.erase(found);
  if (loop.isLive(rejection.report)) {
    loop.cancel(rejection.report);
  } else if (rejection.report != 0 && rejection.report != loop.running()) {
    queueRejectionEvent("rejectionhandled", rejection);
  }
}

void Agent::notifyAboutRejectedPromises() {
  for (const void* promise : std::exchange(aboutToBeNotified_, {})) {
    const auto found = unhandled_.find(promise);
    // A handled promise's address can have gone to another, which is then listed twice.
    if (found == unhandled_.end() || found->second.report != 0) continue;
    found->second.report = queueRejectionEvent("unhandledrejection", found->second);
  }
}

ItemId Agent::queueRejectionEvent(std::string_view type, const Rejection& rejection) {
  const ItemId item = loop.add({.kind = type, .site = rejection.site}, [this, type, rejection] {
    const bool handled =
        tellWindow("fireRejection", {realm.string(type), rejection.promise, rejection.reason}).truthy();
    if (handled || type != "unhandledrejection") return;
    printUncaught("Uncaught (in promise) ", rejection.reason, "unhandled-rejection", rejection.site);
  });
  if (profile.runsInRounds) {
    tasks.queueForNextRound(item, kDocumentTasks);
  } else {
    tasks.queue(item, kDocumentTasks);
  }
  return item;
}

}  // namespace loopscope::browser
