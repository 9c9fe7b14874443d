#include "hosts/node/globals.h"
#include "hosts/node/immediates.h"
#include "hosts/node/io.h"
#include "hosts/node/modules.h"
#include "hosts/registry.h"

namespace loopscope::node {
namespace {

constexpr Nanos kIterationCost = 4 * kMicrosecond;
constexpr int kMostPendingRounds = 8;

class NodeHost : public Host {
 public:
  NodeHost(js::Realm& realm, const Program& program, const Version& version)
      : loop_(realm.loop()),
        version_(version),
        process_(realm, version),
        timers_(process_),
        immediates_(process_),
        io_(process_, timers_),
        modules_(process_, io_, program),
        globals_(process_, timers_, io_, modules_) {}

  // SpinEventLoop
  void run() override {
    modules_.runMain();
    if (version_.firstPollIsWoken) io_.wake();
    do {
      runLoop();
      process_.emitLifecycle("beforeExit");
    } while (isAlive());
    const int fallbackCode = modules_.reportUnsettledAwait();
    process_.emitLifecycle("exit", version_.reportsUnsettledAwait ? fallbackCode : 0);
    process_.finish({.exitCode = process_.exitCode(fallbackCode)});
  }

 private:
  // uv_run
  void runLoop() {
    bool alive = isAlive();
    bool isFirst = true;
    while (alive && !loop_.stopped()) {
      loop_.startIteration();
      loop_.clock().advance(kIterationCost);
      if (std::exchange(isFirst, false) || !version_.timersRunLast) timers_.run();
      runPending();
      loop_.enterPhase("idle");
      io_.poll(whyPollCannotBlock());
      runPendingAfterPoll();
      loop_.enterPhase("check");
      immediates_.run();
      io_.runClosing();
      if (version_.timersRunLast) timers_.run();
      alive = isAlive();
    }
  }

  void runPending() {
    loop_.enterPhase("pending");
    io_.runPending();
  }

  void runPendingAfterPoll() {
    if (!version_.pendingAfterPoll) return;
    for (int round = 0; round < kMostPendingRounds && loop_.size(kPending) > 0; ++round) runPending();
  }

  [[nodiscard]] bool hasActiveWork() const { return timers_.hasRef() || immediates_.hasRef() || io_.isActive(); }

  // uv__loop_alive
  [[nodiscard]] bool isAlive() const { return !loop_.stopped() && (hasActiveWork() || io_.hasCallbacks()); }

  // uv__backend_timeout. Empty if poll may wait for the next timer, or without one for I/O.
  std::string_view whyPollCannotBlock() {
    const bool closesTimer = timers_.takeClosedHandle();
    if (immediates_.hasRef()) return "immediate";
    if (loop_.size(kPending) > 0) return "pending";
    if (loop_.size(kClosing) > 0) return "closing";
    if (!hasActiveWork()) return "nothing-left";
    return closesTimer ? "closing" : "";
  }

  Loop& loop_;
  const Version& version_;
  Process process_;
  Timers timers_;
  Immediates immediates_;
  Io io_;
  Modules modules_;
  Globals globals_;
};

}  // namespace

void addHosts(std::vector<HostEntry>& hosts) {
  for (const Version& version : kVersions) {
    hosts.push_back({{version.id, version.label, "node", kPlaces, kPhases},
                     [&version](js::Realm& realm, const Program& program) -> std::unique_ptr<Host> {
                       return std::make_unique<NodeHost>(realm, program, version);
                     }});
  }
}

}  // namespace loopscope::node
