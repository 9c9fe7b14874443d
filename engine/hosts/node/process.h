#pragma once

#include <map>
#include <vector>

#include "hosts/node/places.h"
#include "hosts/node/versions.h"
#include "js/realm.h"

namespace loopscope::node {

using js::Call;
using js::Value;
using js::Values;

// What all of Node's parts stand on: the loop's clock, the way into a callback and the drain that follows it,
// uncaught errors, and the end of the process.
class Process {
 public:
  Process(js::Realm& realm, const Version& version);

  js::Realm& realm;
  Loop& loop;
  const Version& version;
  // The `process` global. It has only `nextTick` until the snippet asks for more.
  const Value object;

  // uv_update_time: libuv's clock counts whole milliseconds, and stands still between these calls.
  const Moment& updateTime();
  // Nobody knows when in its millisecond the clock is read. This takes now as the start of one, from where drift
  // reaches every other case. Readings from before it must not be compared with later ones.
  void alignTicks();
  [[nodiscard]] const Moment& time() const { return time_; }

  // An item for `callback`. One that a library makes on its own is placed where the running item was asked for.
  ItemInfo describe(std::string_view kind, const Value& callback, std::string_view detail = {});
  // Work that calls the snippet's callback and reports what it throws.
  Work workOf(Value callback, Values arguments = {}, Value self = {});
  // Runs an item. False if it threw.
  bool run(ItemId item);
  // InternalCallbackScope: runs an item and drains, unless the item threw.
  void makeCallback(ItemId item);
  // processTicksAndRejections. A tick that throws leaves the rest for the next drain, and gives false.
  bool drain();
  // Runs an item that is part of a pass through the microtask queue, so that ticks wait for the rest of that.
  void runAsMicrotask(ItemId item);
  void queueTick(std::string_view kind, const Value& callback, Values arguments);
  [[nodiscard]] bool hasMicrotasks() const { return loop.size(kTicks) + loop.size(kMicrotasks) > 0; }

  // Hands an exception to the `uncaughtException` listeners, or ends the run with it.
  void check(const Value& result);
  void fail(const Value& error, bool fromPromise, SiteId site);
  // Called after a listener has handled an uncaught exception.
  Work onRecovery;

  // Calls a function of guest/node/node-core.library.ts.
  Value callCore(std::string_view name, const Values& arguments = {});
  // The rest of `process`, loaded on first use.
  Value library();
  void warn(std::string_view what, const Values& details);
  // Emits `beforeExit` or `exit` as an item of its own.
  void emitLifecycle(std::string_view event, int fallbackCode = 0);
  // Ends the run, with the reason for it.
  void finish(End end);
  [[nodiscard]] std::string environment(std::string_view name) const {
    return loaded_ ? object["env"][name].stringOr() : "";
  }
  [[nodiscard]] int exitCode(int fallback = 0);
  // Writes to stdout (level `Log`) or stderr, where a line may be left unfinished.
  void write(Level level, std::string_view text);

 private:
  struct Rejection {
    Value promise;
    Value reason;
    SiteId site;
    int id;
    std::uint32_t context;
    bool reported = false;
  };

  void defineTickQueue();
  void makeRestLazy();
  void runMicrotasks();
  Value emit(std::string_view event, Values arguments);
  void trackRejection(Value promise, Value reason, bool handled);
  bool processRejections();
  void reportRejection(const Rejection& rejection);
  void beforePrint(Level level, std::string& text);

  Moment time_;
  Nanos tickLead_ = 0;
  bool hasInspected_ = false;
  bool threw_ = false;
  bool loaded_ = false;
  bool exiting_ = false;
  bool hasPrinted_ = false;
  // Since the last drain.
  bool hasWritten_ = false;
  // For stdout and for stderr.
  std::array<std::string, 2> unfinishedLines_;

  std::map<const void*, Rejection> rejections_;
  Values unreported_;
  std::vector<Rejection> handledLate_;
  int rejectionCount_ = 0;
};

}  // namespace loopscope::node
