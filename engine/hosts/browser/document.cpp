#include "hosts/browser/document.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

// How many latenesses more than usual finishing the load takes at worst.
constexpr Nanos kLoadLatenesses = 3;
constexpr std::string_view kPageUrl = "https://example.com/";

}  // namespace

void Document::bind(const Value& natives) {
  natives.set("hasMarkup", Value::boolean(!program_.html.empty()));
  agent_.define(natives, this,
                {{"readyState", &Document::readyState},
                 {"runInsertedScript", &Document::runInsertedScript},
                 {"compileHandler", &Document::compileHandler},
                 {"queueMutations", &Document::queueMutationObserverMicrotask},
                 {"queueDocumentTask", &Document::queueDocumentTask},
                 {"missElement", &Document::missElement},
                 {"reportError", &Document::reportError}});
}

Value Document::callDom(std::string_view name, const js::Values& arguments) {
  return agent_.realm.call(agent_.realm.library("browser-dom")[name], arguments);
}

void Document::load() {
  js::Realm& realm = agent_.realm;
  const std::optional<js::Script> main = realm.compileMain({program_.script}, program_.isModule);
  if (!main) return;
  awaitInputs();

  std::vector<js::Script> deferred;
  const auto prepareScript = [&](const js::Script& script) {
    if (script.code.isException()) return agent_.reportIfThrown(script.code);
    endsWithModule_ = script.isModule;
    if (script.isModule) return deferred.push_back(script);
    runScript(script);
  };
  // A page that was pasted whole has all its scripts in the markup.
  const bool isBlank = program_.script.find_first_not_of(" \t\r\n") == std::string_view::npos;
  if (!program_.html.empty()) {
    callDom("startParsing", {realm.string(program_.html), Value::boolean(!isBlank)});
    for (Value found; (found = callDom("parseToNextScript")).isObject();) {
      agent_.performMicrotaskCheckpoint();
      prepareScript(compileMarkup(found["text"].stringOr(), found["isModule"].truthy()));
    }
    agent_.performMicrotaskCheckpoint();
  }
  if (!isBlank || program_.html.empty()) prepareScript(*main);

  // https://html.spec.whatwg.org/multipage/parsing.html#the-end
  const bool yields = deferred.empty() ? parserYields() : agent_.profile.parserBudget == 0;
  if (!deferred.empty()) updateReadiness("interactive");
  for (const js::Script& script : deferred) runScript(script);
  endOfParsing_ = agent_.loop.add({});
  agent_.tasks.queue(endOfParsing_, kNowhere, yields ? Rank::Normal : Rank::Urgent);

  Clock& clock = agent_.clock;
  const Nanos lateness = clock.window().lateness;
  clock.sleepUntil(clock.after(clock.now(), std::max<Nanos>(0, kUsualLoadWork - lateness), kUsualLoadWork,
                               kUsualLoadWork + kLoadLatenesses * lateness));
}

bool Document::parserYields() {
  const bool matters = !agent_.tasks.empty() && agent_.tellWindow("listensToLoading").truthy();
  const bool yields =
      agent_.clock.shown() >= agent_.profile.parserBudget || (matters && agent_.loop.choose("parser-yields", 2) == 1);
  if (matters) agent_.loop.note({yields ? "parser-yields" : "parser-goes-on"});
  return yields;
}

void Document::finishParsing() {
  endOfParsing_ = 0;
  if (agent_.tellWindow("listensToLoading").truthy()) return queueLoadStep("dom-content-loaded", "interactive", false);
  readiness_ = "complete";
  agent_.isLoading = false;
  agent_.performMicrotaskCheckpoint();
}

void Document::queueLoadStep(std::string_view kind, std::string_view state, bool isLast) {
  const ItemId item = agent_.loop.add({.kind = kind}, [this, state, isLast] {
    updateReadiness(state);
    agent_.tellWindow(isLast ? "fireLoad" : "fireContentLoaded");
    agent_.isLoading = !isLast;
    if (!isLast) queueLoadStep("load", "complete", true);
  });
  agent_.tasks.admitFirst(item, kDocumentTasks);
}

// https://html.spec.whatwg.org/multipage/dom.html#update-the-current-document-readiness
void Document::updateReadiness(std::string_view state) {
  if (std::exchange(readiness_, state) != state) agent_.tellWindow("fireReadyStateChange");
}

Value Document::readyState(const Call&) { return agent_.realm.string(readiness_); }

// Code from the markup is highlighted there, if it stands there as it is.
js::Script Document::compileMarkup(const std::string& text, bool isModule, std::string_view parameters) {
  std::size_t offset = program_.html.find(text, markupRead_);
  if (offset == std::string_view::npos) offset = program_.html.find(text);
  const bool isPlaced = offset != std::string_view::npos;
  if (isPlaced && parameters.empty()) markupRead_ = offset + text.size();
  const js::SourceText source{text, isPlaced ? Origin::Html : Origin::None,
                              isPlaced ? static_cast<std::uint32_t>(offset) : 0};
  return agent_.realm.compile(source, isModule, parameters);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#run-a-classic-script
// https://html.spec.whatwg.org/multipage/webappapis.html#run-a-module-script
void Document::runScript(const js::Script& script) {
  Loop& loop = agent_.loop;
  if (agent_.task != 0) agent_.enterPhase("main");
  agent_.task = loop.add({.kind = script.isModule ? "module" : "script"}, [&] {
    if (script.isModule) {
      auto* module = static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(script.code.raw()));
      js::Realm& realm = agent_.realm;
      realm.adopt(JS_GetImportMeta(realm.context(), module)).set("url", realm.string(kPageUrl));
    }
    const Value result = agent_.realm.evaluate(script);
    if (script.isModule && !result.isException()) return agent_.watchModule(result);
    agent_.reportIfThrown(result);
  });
  loop.run(agent_.task);
  const bool skipsCheckpoint = endsWithModule_ && agent_.profile.leavesModuleUnattended && loop.size(kMicrotasks) > 0 &&
                               agent_.tellWindow("listensToLoading").truthy();
  if (skipsCheckpoint) return loop.note({"module-skips-checkpoint"});
  agent_.performMicrotaskCheckpoint();
}

Value Document::runInsertedScript(const Call& call) {
  js::Realm& realm = agent_.realm;
  agent_.cleanUpAfterRunningScript(realm.evaluate(realm.compile({call[0].stringOr(), Origin::None}, false)));
  return {};
}

// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
Value Document::compileHandler(const Call& call) {
  // The body must keep its offsets in the markup, so the `with` goes before it, in the place of parameters.
  constexpr std::string_view kScopedParameters = "){}); with (this[' scope']) (function (event";
  const Value global = agent_.realm.global();
  global.set(" scope", call[1], JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  return agent_.realm.evaluate(compileMarkup(call[0].stringOr(), false, kScopedParameters));
}

// https://dom.spec.whatwg.org/#queue-a-mutation-observer-compound-microtask
Value Document::queueMutationObserverMicrotask(const Call& call) {
  if (std::exchange(mutationMicrotaskQueued_, true)) return {};
  agent_.loop.post(kMicrotasks, agent_.realm.item("mutation-observer", call[0]), [this] { notifyMutationObservers(); });
  return {};
}

// https://dom.spec.whatwg.org/#notify-mutation-observers
void Document::notifyMutationObservers() {
  const bool redelivers = agent_.profile.redeliversMutationsAtOnce;
  mutationMicrotaskQueued_ = redelivers;
  for (bool isFirst = true; isFirst || redelivers; isFirst = false) {
    const js::Values deliveries = callDom("takePendingObservers").elements();
    if (deliveries.empty() || !agent_.loop.operate()) break;
    if (!isFirst) agent_.loop.note({"mutations-redelivered"});
    for (const Value& steps : deliveries) {
      agent_.reportIfThrown(agent_.realm.call(steps));
      const bool looks = agent_.profile.notifiesBetweenObservers && agent_.loop.size(kMicrotasks) == 0;
      if (looks) agent_.notifyAboutRejectedPromises();
    }
  }
  if (redelivers) mutationMicrotaskQueued_ = false;
}

// https://html.spec.whatwg.org/multipage/webappapis.html#dom-manipulation-task-source
Value Document::queueDocumentTask(const Call& call) {
  agent_.tasks.queue(agent_.addSteps({.kind = "event", .detail = call[0].stringOr()}, call[1]), kDocumentTasks);
  return {};
}

// https://html.spec.whatwg.org/multipage/webappapis.html#user-interaction-task-source
void Document::awaitInputs() {
  for (const Value& input : agent_.realm.settings()["inputs"].elements()) {
    const std::string target = input["target"].stringOr();
    const ItemId item = agent_.loop.add({.kind = input["type"].stringOr(), .detail = input["key"].stringOr(target)},
                                        [this, input, target] {
                                          agent_.isHandlingInput = true;
                                          const Value found = callDom("handleInput", {input});
                                          agent_.reportIfThrown(found);
                                          if (found.isBoolean() && !found.truthy()) {
                                            agent_.loop.note({.rule = "input-missed", .text = target});
                                          }
                                        });
    agent_.loop.wait(item, kUser, Moment{} + fromMilliseconds(input["time"]), [this](ItemId due) {
      // Nobody clicks a page that has not been shown yet, so loading finishes first.
      if (agent_.loop.isLive(endOfParsing_)) agent_.tasks.admitFirst(endOfParsing_, kNowhere);
      agent_.tasks.admit(due, kInputTasks, Rank::Urgent);
    });
  }
}

Value Document::missElement(const Call& call) {
  agent_.noteMissingElement(call[0].stringOr());
  return {};
}

// https://html.spec.whatwg.org/multipage/webappapis.html#dom-reporterror
Value Document::reportError(const Call& call) {
  agent_.reportException(call[0]);
  return {};
}

std::string Document::text() { return hasDomLibrary ? callDom("pageText").stringOr() : ""; }

}  // namespace loopscope::browser
