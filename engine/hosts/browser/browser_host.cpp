#include "hosts/browser/browser_host.h"

#include <array>
#include <map>

#include "js/console.h"

namespace loopscope::browser {
namespace {

using js::Call;
using js::Value;

enum : PlaceId { kTasks = 1, kTimers };
constexpr std::array kPlaces{
    kMicrotaskQueue,
    Place{"timer", "Timer tasks", Place::Role::Task, true, "task"},
    Place{"timers", "Timers", Place::Role::Waiting, true},
};
constexpr std::array kPhases{Phase{"task", "Task"}, Phase{"microtasks", "Microtasks"}};

class BrowserHost : public Host {
 public:
  BrowserHost(js::Realm& realm, const Program& program) : realm_(realm), loop_(realm.loop()), program_(program) {
    js::installConsole(realm_, js::ConsoleStyle::Browser);
    const Value global = realm_.global();
    realm_.define(global, "setTimeout", 1, [this](const Call& call) { return setTimer(call, false); });
    realm_.define(global, "setInterval", 1, [this](const Call& call) { return setTimer(call, true); });
    for (const char* name : {"clearTimeout", "clearInterval"}) {
      realm_.define(global, name, 0, [this](const Call& call) {
        if (auto timer = timers_.extract(static_cast<int>(call[0].numberOr(0)))) loop_.cancel(timer.mapped());
        return Value();
      });
    }
    realm_.define(global, "queueMicrotask", 1, [this](const Call& call) {
      loop_.post(kMicrotasks, realm_.item("microtask", call[0]),
                 [this, callback = call[0]] { report(realm_.callBack(callback)); });
      return Value();
    });
  }

  void run() override {
    const std::optional<js::Script> script = realm_.compileMain({program_.script}, program_.isModule);
    if (!script) return;
    loop_.run(loop_.add({.kind = script->isModule ? "module" : "script"}, [&] { report(realm_.evaluate(*script)); }));
    performMicrotaskCheckpoint();
    while (loop_.size(kTasks) > 0 || loop_.sleep({kTimers})) {
      while (loop_.releaseNext({kTimers})) {
      }
      loop_.startIteration();
      loop_.enterPhase("task");
      loop_.runNext(kTasks);
      performMicrotaskCheckpoint();
    }
  }

 private:
  void performMicrotaskCheckpoint() {
    if (loop_.size(kMicrotasks) > 0) loop_.enterPhase("microtasks");
    while (loop_.runNext(kMicrotasks)) {
    }
  }

  void report(const Value& result) {
    if (!result.isException()) return;
    const Value error = realm_.takeException();
    loop_.print(Level::Error, "Uncaught " + js::describeThrown(realm_, js::ConsoleStyle::Browser, error), "uncaught");
  }

  Value setTimer(const Call& call, bool repeats) {
    const std::optional<double> delay = call[1].toNumber();
    if (!delay) return Value::exception();
    const Nanos duration = *delay > 0 && *delay <= INT32_MAX ? static_cast<Nanos>(*delay) * kMillisecond : 0;
    startTimer(++lastTimer_, call[0], call.rest(2), duration, repeats, 0);
    return Value::number(lastTimer_);
  }

  void startTimer(int id, const Value& callback, const js::Values& arguments, Nanos delay, bool repeats, SiteId site) {
    ItemInfo info = realm_.item(repeats ? "interval" : "timeout", callback);
    info.site = site != 0 ? site : loop_.recorder().site();
    const ItemId item = timers_[id] = loop_.add(info, [=, this, site = info.site] {
      report(realm_.callBack(callback, arguments));
      if (timers_.erase(id) != 0 && repeats) startTimer(id, callback, arguments, delay, true, site);
    });
    loop_.wait(item, kTimers, loop_.clock().now() + delay, [this, item] { loop_.enqueue(item, kTasks); });
  }

  js::Realm& realm_;
  Loop& loop_;
  Program program_;
  std::map<int, ItemId> timers_;
  int lastTimer_ = 0;
};

}  // namespace

void addHosts(std::vector<HostEntry>& hosts) {
  hosts.push_back({{"chromium", "Chromium", "browser", kPlaces, kPhases}, [](js::Realm& realm, const Program& program) {
                     return std::make_unique<BrowserHost>(realm, program);
                   }});
}

}  // namespace loopscope::browser
