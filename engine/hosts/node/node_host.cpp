#include "hosts/node/node_host.h"

#include <array>

#include "js/console.h"

namespace loopscope::node {
namespace {

using js::Call;
using js::Value;

enum : PlaceId { kTicks = 1, kDueTimers, kImmediates, kTimers };
constexpr std::array kPlaces{
    kMicrotaskQueue,
    Place{"tick", "nextTick queue", Place::Role::Microtask, true},
    Place{"timer", "Due timers", Place::Role::Task, true, "timers"},
    Place{"immediate", "Immediates", Place::Role::Task, true, "check"},
    Place{"timers", "Timers", Place::Role::Waiting, true},
};
constexpr std::array kPhases{Phase{"timers", "Timers"}, Phase{"poll", "Poll"}, Phase{"check", "Check"}};

class NodeHost : public Host {
 public:
  NodeHost(js::Realm& realm, const Program& program) : realm_(realm), loop_(realm.loop()), program_(program) {
    js::installConsole(realm_, js::ConsoleStyle::Node);
    const Value global = realm_.global();
    const Value process = realm_.object();
    global.set("process", process);
    definePoster(process, "nextTick", "tick", kTicks);
    definePoster(global, "setImmediate", "immediate", kImmediates);
    definePoster(global, "queueMicrotask", "microtask", kMicrotasks);
    realm_.define(global, "setTimeout", 1, [this](const Call& call) {
      const ItemId item = loop_.add(realm_.item("timeout", call[0]), workOf(call[0], call.rest(2)));
      const auto delay = static_cast<Nanos>(std::max(1.0, call[1].numberOr(1)));
      loop_.wait(item, kTimers, readTime() + delay * kMillisecond, [this, item] { loop_.enqueue(item, kDueTimers); });
      return Value();
    });
  }

  void run() override {
    const auto script = realm_.compileMain({program_.script}, program_.isModule, "exports, require, module");
    if (!script) return;
    loop_.run(loop_.add({.kind = script->isModule ? "module" : "script"}, [&] {
      const Value result = realm_.evaluate(*script);
      report(script->isModule ? result : realm_.call(result));
    }));
    if (script->isModule) drain(kMicrotasks);
    processTicks();
    while (loop_.size(kTimers) + loop_.size(kDueTimers) + loop_.size(kImmediates) > 0) {
      loop_.startIteration();
      loop_.enterPhase("timers");
      const Moment now = readTime();
      for (auto waits = loop_.contenders({kTimers}); !waits.empty(); waits = loop_.contenders({kTimers})) {
        const std::optional<std::size_t> due = loop_.clock().firstPassed(waits, now, kMillisecond);
        if (!due) break;
        loop_.release(waits[*due].item);
      }
      runBatch(kDueTimers);
      loop_.enterPhase("poll");
      if (loop_.size(kImmediates) == 0) loop_.sleep({kTimers});
      loop_.enterPhase("check");
      runBatch(kImmediates);
    }
  }

 private:
  Moment readTime() {
    loop_.clock().drift();
    return loop_.clock().now().truncated(kMillisecond);
  }

  void drain(PlaceId queue) {
    while (loop_.runNext(queue)) {
    }
  }

  void processTicks() {
    do {
      drain(kTicks);
      drain(kMicrotasks);
    } while (loop_.size(kTicks) > 0);
  }

  void runBatch(PlaceId queue) {
    for (std::size_t left = loop_.size(queue); left > 0 && loop_.runNext(queue); --left) processTicks();
  }

  void report(const Value& result) {
    if (!result.isException()) return;
    const Value error = realm_.takeException();
    const std::string message = js::describeThrown(realm_, js::ConsoleStyle::Node, error);
    loop_.print(Level::Error, "Uncaught " + message, "uncaught");
    loop_.stop({.reason = End::Reason::Uncaught, .message = message, .site = realm_.siteOf(error), .exitCode = 1});
  }

  Work workOf(Value callback, js::Values arguments) {
    return [this, callback = std::move(callback), arguments = std::move(arguments)] {
      report(realm_.callBack(callback, arguments));
    };
  }

  void definePoster(const Value& target, std::string_view name, std::string_view kind, PlaceId queue) {
    realm_.define(target, name, 1, [this, kind, queue](const Call& call) {
      loop_.post(queue, realm_.item(kind, call[0]), workOf(call[0], call.rest(1)));
      return Value();
    });
  }

  js::Realm& realm_;
  Loop& loop_;
  Program program_;
};

}  // namespace

void addHosts(std::vector<HostEntry>& hosts) {
  hosts.push_back({{"node26", "Node 26", "node", kPlaces, kPhases}, [](js::Realm& realm, const Program& program) {
                     return std::make_unique<NodeHost>(realm, program);
                   }});
}

}  // namespace loopscope::node
