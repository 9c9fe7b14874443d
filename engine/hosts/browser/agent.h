#pragma once

#include <string_view>

#include "hosts/browser/task_queues.h"
#include "js/realm.h"

namespace loopscope::browser {

using js::Call;
using js::Value;

// What all parts of the browser share: the queues, and the rules for calling into the snippet.
class Agent {
 public:
  Agent(js::Realm& realm, const Profile& profile);

  // https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
  void performMicrotaskCheckpoint();
  // https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises
  void notifyAboutRejectedPromises();
  // Takes the result of a callback that others may follow in the same task: reports its exception, and runs the
  // microtasks if the stack is empty.
  // https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
  void cleanUpAfterRunningScript(const Value& result);
  // For a callback that ends its item, since a checkpoint follows anyway.
  void reportIfThrown(const Value& result);
  // https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception
  void reportException(const Value& error);
  // Remembers a selector that found nothing, in case the snippet fails on it.
  void noteMissingElement(std::string selector);
  // A module's exception shows as the rejection of this promise.
  void watchModule(const Value& promise);

  void enterPhase(std::string_view phase);
  // An item that runs a guest library's function.
  ItemId addSteps(const ItemInfo& info, const Value& steps);
  // Calls an export of the library `browser-window`. Until the snippet has needed that, nothing listens.
  Value tellWindow(std::string_view name, const js::Values& arguments = {});
  Value throwNotAFunction(std::string_view api);

  template <typename Part>
  struct Method {
    std::string_view name;
    Value (Part::*body)(const Call&);
    int length = 1;
  };
  template <typename Part>
  void define(const Value& target, Part* part, std::initializer_list<Method<Part>> methods) {
    for (const Method<Part>& method : methods) {
      realm.define(target, method.name, method.length,
                   [part, body = method.body](const Call& call) { return (part->*body)(call); });
    }
  }

  js::Realm& realm;
  Loop& loop;
  Clock& clock;
  const Profile& profile;
  TaskQueues tasks;

  // https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-nesting-level
  // Unlike the standard, every browser lets a timer's microtasks keep it.
  int timerNesting = 0;
  // The task that is running, or whose microtasks are.
  ItemId task = 0;
  bool isLoading = true;
  bool isHandlingInput = false;
  bool hasWindowLibrary = false;

 private:
  struct Rejection {
    Value promise;
    Value reason;
    SiteId site = 0;
    // The task that reports it, once that is queued.
    ItemId report = 0;
  };
  struct Miss {
    std::string selector;
    SiteId site;
  };

  // https://html.spec.whatwg.org/multipage/webappapis.html#the-hostpromiserejectiontracker-implementation
  void trackRejection(const Value& promise, const Value& reason, bool handled);
  ItemId queueRejectionEvent(std::string_view type, const Rejection& rejection);
  void reportFailedModules(bool silently);
  void printUncaught(std::string_view prefix, const Value& error, std::string_view via, SiteId site);

  std::string_view phase_ = "main";
  bool performingCheckpoint_ = false;
  bool reportingError_ = false;
  std::map<const void*, Rejection> unhandled_;
  std::vector<const void*> aboutToBeNotified_;
  js::Values modules_;
  std::vector<Miss> misses_;
};

// https://webidl.spec.whatwg.org/#js-long. Empty if converting threw.
std::optional<std::int32_t> toLong(js::Realm& realm, const Value& value);

inline ItemId toItem(const Value& value) { return static_cast<ItemId>(std::max(0.0, value.numberOr(0))); }
inline Nanos fromMilliseconds(const Value& value) {
  constexpr double kLongest = 1e12;
  return static_cast<Nanos>(std::min(value.numberOr(0), kLongest) * kMillisecond);
}
inline double toMilliseconds(Nanos time) { return static_cast<double>(time / kMicrosecond) / 1e3; }

}  // namespace loopscope::browser
