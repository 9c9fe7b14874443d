#include <algorithm>

#include "hosts/browser/document.h"
#include "hosts/browser/messaging.h"
#include "hosts/browser/network.h"
#include "hosts/browser/scheduling.h"
#include "hosts/browser/timers.h"
#include "hosts/common/web.h"
#include "hosts/registry.h"
#include "js/console.h"
#include "js/quickjs/language.h"

namespace loopscope::browser {
namespace {

constexpr Nanos kTaskCost = 20 * kMicrosecond;
constexpr std::array<std::string_view, 10> kNodeGlobals{"process",   "require",   "module",       "exports",
                                                        "global",    "Buffer",    "setImmediate", "clearImmediate",
                                                        "__dirname", "__filename"};
// What snippets declare again with `var` and still use. Asking about every `var` would load the window's library.
constexpr auto kRedeclaredGlobals = std::to_array<std::string_view>(
    {"document", "location", "top", "navigator", "performance", "crypto", "scheduler", "localStorage", "sessionStorage",
     "postMessage", "MessageChannel", "MutationObserver", "ResizeObserver", "XMLHttpRequest"});

class BrowserHost : public Host {
 public:
  BrowserHost(js::Realm& realm, const Profile& profile, const Program& program)
      : agent_(realm, profile), loop_(realm.loop()), document_(agent_, program) {
    if (profile.id == "firefox") realm.setDialect(js::Dialect::ofFirefox());
    if (profile.id == "webkit") realm.setDialect(js::Dialect::ofWebKit());
    js::installConsole(realm, js::ConsoleStyle::Browser);
    const Value global = realm.global();
    for (const char* name : {"window", "self"}) global.set(name, global);
    for (const char* name : {"name", "status"}) defineText(name);
    agent_.define(global, this, {{"alert", &BrowserHost::alert, 0}});
    realm.hooks.bindings = [this](std::string_view library) { return bindingsFor(library); };
    realm.hooks.missingGlobal.emplace_back([this](std::string_view name) { defineGlobal(name); });
  }

  // https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
  void run() override {
    document_.load();
    noteMissedFrames(0);
    while (waitForTask()) {
      const ItemId task = agent_.tasks.takeNext();
      if (document_.isEndOfParsing(task)) {
        document_.finishParsing();
        continue;
      }
      const Nanos started = agent_.clock.shown();
      runTask(task);
      agent_.performMicrotaskCheckpoint();
      noteMissedFrames(started);
      rendering_.paintBy(agent_.clock.shown());
    }
    rendering_.paintBy(kNeverNanos);
    loop_.trace().pageText = document_.text();
  }

 private:
  bool waitForTask() {
    TaskQueues& tasks = agent_.tasks;
    if (!tasks.empty()) tasks.releaseEndedWaits();
    while (tasks.empty()) {
      const std::optional<Clock::Contender> wait = tasks.nextWait();
      if (!wait) return false;
      rendering_.paintBy(wait->moment.shown);
      tasks.sleepUntil(*wait);
    }
    return true;
  }

  void runTask(ItemId task) {
    agent_.task = task;
    agent_.timerNesting = 0;
    agent_.isHandlingInput = false;
    loop_.startIteration();
    agent_.enterPhase(kPlaces[loop_.placeOf(task)].phase);
    loop_.run(task);
    agent_.clock.advance(kTaskCost);
  }

  void noteMissedFrames(Nanos started) {
    const Nanos missed = (agent_.clock.shown() - started) / kFramePeriod;
    if (missed > 0) loop_.note({.rule = "frames-missed", .amount = missed});
  }

  // These exist before the script does, so a top-level `var name` starts as '' and turns what it is given into text.
  void defineText(std::string_view name) {
    js::Realm& realm = agent_.realm;
    const auto text = std::make_shared<Value>(realm.string(""));
    const auto set = [&realm, text](const Call& call) {
      Value given = realm.adopt(JS_ToString(realm.context(), call[0].raw()));
      if (!given.isException()) *text = given;
      return given;
    };
    realm.global().setAccessor(name, realm.function(name, 0, [text](const Call&) { return *text; }),
                               realm.function(name, 1, set));
  }

  Value alert(const Call& call) {
    const std::optional<std::string> text = call.size() > 0 ? call[0].toString() : "";
    if (!text) return Value::exception();
    loop_.print(Level::Log, *text, "alert");
    return {};
  }

  // Takes the event's type and the callback. The item only shows that the listener is there.
  Value showListener(const Call& call) {
    const ItemId item = loop_.add(agent_.realm.item("listener", call[1], call[0].stringOr()));
    loop_.hold(item, kListeners);
    return Value::number(item);
  }

  void defineGlobal(std::string_view name) {
    js::Realm& realm = agent_.realm;
    const bool isDeclaration = qjs_take_var_declaration(realm.context()) != 0;
    if (defineWebGlobal(realm, name)) return;
    if (isDeclaration && std::ranges::find(kRedeclaredGlobals, name) == kRedeclaredGlobals.end()) return;
    if (std::find(kNodeGlobals.begin(), kNodeGlobals.end(), name) != kNodeGlobals.end()) {
      return loop_.hint("other-host", std::string(name));
    }
    realm.call(realm.library("browser-window")["defineGlobal"], {realm.string(name)});
  }

  // guest/browser/host.ts has their types.
  Value bindingsFor(std::string_view library) {
    agent_.hasWindowLibrary = agent_.hasWindowLibrary || library == "browser-window";
    document_.hasDomLibrary = document_.hasDomLibrary || library == "browser-dom";
    if (natives_.isObject()) return natives_;
    natives_ = webBindings(agent_.realm, agent_.profile.id,
                           [this](const Value& result) { agent_.cleanUpAfterRunningScript(result); });
    agent_.define(natives_, this, {{"showListener", &BrowserHost::showListener}});
    timers_.bind(natives_);
    rendering_.bind(natives_);
    scheduling_.bind(natives_);
    messaging_.bind(natives_);
    network_.bind(natives_);
    document_.bind(natives_);
    return natives_;
  }

  Agent agent_;
  Loop& loop_;
  Document document_;
  Timers timers_{agent_};
  Rendering rendering_{agent_};
  Scheduling scheduling_{agent_, rendering_};
  Messaging messaging_{agent_};
  Network network_{agent_};
  Value natives_;
};

}  // namespace

void addHosts(std::vector<HostEntry>& hosts) {
  for (const Profile& profile : kProfiles) {
    hosts.push_back({{profile.id, profile.label, "browser", kPlaces, kPhases},
                     [&profile](js::Realm& realm, const Program& program) {
                       return std::make_unique<BrowserHost>(realm, profile, program);
                     }});
  }
}

}  // namespace loopscope::browser
