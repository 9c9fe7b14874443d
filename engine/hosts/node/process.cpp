#include "hosts/node/process.h"

#include "js/console.h"

namespace loopscope::node {
namespace {

constexpr Nanos kPrintCost = 15 * kMicrosecond;
// Printing the first object has to warm up `util.inspect`.
constexpr Nanos kFirstInspectCost = 1200 * kMicrosecond;
constexpr int kFailure = 1;
constexpr int kHandlerFailure = 7;

}  // namespace

Process::Process(js::Realm& realm, const Version& version)
    : realm(realm), loop(realm.loop()), version(version), object(realm.object()) {
  realm.global().set("process", object, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  realm.hooks.trackRejection = [this](Value promise, Value reason, bool handled) {
    trackRejection(std::move(promise), std::move(reason), handled);
  };
  loop.beforePrint = [this](Level level, std::string& text) { beforePrint(level, text); };
  defineTickQueue();
  makeRestLazy();
}

void Process::defineTickQueue() {
  realm.define(object, "nextTick", 1, [this](const Call& call) {
    if (!call[0].isFunction()) return callCore("rejectCallback", {call[0]});
    queueTick("tick", call[0], call.rest(1));
    return Value();
  });
  realm.define(realm.global(), "queueMicrotask", 1, [this](const Call& call) {
    if (!call[0].isFunction()) return callCore("rejectCallback", {call[0]});
    loop.post(kMicrotasks, describe("microtask", call[0]), workOf(call[0]));
    return Value();
  });
}

// Until the library replaces it, the prototype of `process` is a proxy that loads the library and tries again.
void Process::makeRestLazy() {
  const Value traps = realm.object();
  for (const std::string_view trap : {"get", "set", "has"}) {
    realm.define(traps, trap, 0, [this, trap](const Call& call) { return realm.call(library()[trap], call.rest(1)); });
  }
  const Value lazy = realm.construct(realm.global()["Proxy"], {realm.object(), traps});
  JS_SetPrototype(realm.context(), object.raw(), lazy.raw());
}

Value Process::library() {
  loaded_ = true;
  return realm.library("node-process");
}

Value Process::callCore(std::string_view name, const Values& arguments) {
  return realm.call(realm.library("node-core")[name], arguments);
}

const Moment& Process::updateTime() { return time_ = loop.clock().read(kMillisecond, tickLead_, time_); }

void Process::alignTicks() { tickLead_ = kMillisecond - loop.clock().now().usual % kMillisecond; }

ItemInfo Process::describe(std::string_view kind, const Value& callback, std::string_view detail) {
  ItemInfo info = realm.item(kind, callback, detail);
  if (loop.recorder().site() == 0) info.site = loop.trace().items[loop.running()].site;
  return info;
}

Work Process::workOf(Value callback, Values arguments, Value self) {
  return [this, callback = std::move(callback), arguments = std::move(arguments), self = std::move(self)] {
    check(realm.callBack(callback, arguments, self));
  };
}

bool Process::run(ItemId item) {
  threw_ = false;
  loop.run(item);
  return !threw_;
}

void Process::makeCallback(ItemId item) {
  if (run(item)) drain();
}

void Process::queueTick(std::string_view kind, const Value& callback, Values arguments) {
  if (!exiting_) loop.post(kTicks, describe(kind, callback), workOf(callback, std::move(arguments)));
}

void Process::runAsMicrotask(ItemId item) {
  loop.run(item);
  if (loop.size(kTicks) > 0 && loop.size(kMicrotasks) > 0) loop.note({"module-microtasks-first"});
  runMicrotasks();
  drain();
}

void Process::runMicrotasks() {
  while (loop.runNext(kMicrotasks)) {
  }
}

bool Process::drain() {
  // With no tick to run, Node goes straight to V8's microtasks. A write takes a tick, which the trace leaves out.
  realm.hasHostFrames = hasWritten_ || loop.size(kTicks) > 0;
  do {
    while (loop.size(kTicks) > 0) {
      if (!run(loop.front(kTicks))) return false;
    }
    runMicrotasks();
  } while (loop.size(kTicks) > 0 || processRejections());
  hasWritten_ = false;
  realm.hasHostFrames = true;
  return true;
}

void Process::check(const Value& result) {
  if (!result.isException()) return;
  const Value error = realm.takeException();
  fail(error, false, realm.siteOf(error));
  threw_ = true;
}

void Process::fail(const Value& error, bool fromPromise, SiteId site) {
  if (loop.stopped()) return;
  Value fatal = error;
  int code = kHandlerFailure;
  const Values arguments{error, realm.string(fromPromise ? "unhandledRejection" : "uncaughtException")};
  Value handled = version.throwsUnhandledRejections ? emit("uncaughtExceptionMonitor", arguments) : Value();
  if (!handled.isException()) handled = emit("uncaughtException", arguments);
  if (handled.isException()) {
    fatal = realm.takeException();
    site = realm.siteOf(fatal);
  } else if (handled.truthy()) {
    loop.note({"exception-handled", loop.running()});
    return onRecovery();
  } else {
    if (loaded_ && realm.call(library()["emitExit"], {Value::number(kFailure)}).isException()) realm.takeException();
    code = exitCode(kFailure);
  }
  if (loop.stopped()) return;
  const std::string message = js::describeThrown(realm, js::ConsoleStyle::Node, fatal);
  loop.print(Level::Error, "Uncaught " + message, fromPromise ? "unhandled-rejection" : "uncaught", site);
  finish({.reason = End::Reason::Uncaught, .message = message, .site = site, .exitCode = code});
}

// Nothing can listen before the library is loaded.
Value Process::emit(std::string_view event, Values arguments) {
  if (!loaded_) return Value();
  arguments.insert(arguments.begin(), realm.string(event));
  return realm.call(object["emit"], arguments, object);
}

void Process::warn(std::string_view what, const Values& details) { check(realm.call(library()[what], details)); }

void Process::emitLifecycle(std::string_view event, int fallbackCode) {
  exiting_ = event == "exit";
  if (!loaded_ || loop.stopped()) return;
  const Value name = realm.string(event);
  const Value listener = realm.call(library()["firstListener"], {name});
  if (!listener.isFunction()) return;
  loop.enterPhase("exit");
  makeCallback(loop.add(describe("process-event", listener, event), [&] {
    check(exiting_ ? realm.call(library()["emitExit"], {Value(), Value::number(fallbackCode)})
                   : emit(event, {Value::number(exitCode())}));
  }));
}

int Process::exitCode(int fallback) {
  constexpr int kByte = 0xFF;
  const Value code = loaded_ && !loop.stopped() ? realm.call(library()["readExitCode"]) : Value();
  return static_cast<int>(static_cast<std::int64_t>(code.numberOr(fallback)) & kByte);
}

void Process::finish(End end) {
  for (const Level level : {Level::Log, Level::Error}) {
    if (!unfinishedLines_[level == Level::Error ? 1 : 0].empty()) write(level, "\n");
  }
  loop.stop(std::move(end));
}

void Process::write(Level level, std::string_view text) {
  const std::size_t lineEnd = text.rfind('\n');
  if (lineEnd != std::string_view::npos) {
    loop.print(level, text.substr(0, lineEnd), level == Level::Log ? "stdout" : "stderr");
    text.remove_prefix(lineEnd + 1);
  }
  if (text.empty()) return;
  std::string line(text);
  beforePrint(level, line);
  if (line.size() > loop.limits().outputBytes) loop.stopAtLimit("outputBytes");
  unfinishedLines_[level == Level::Error ? 1 : 0] = std::move(line);
  loop.note({.rule = "unfinished-line", .text = text});
}

void Process::beforePrint(Level level, std::string& text) {
  hasWritten_ = true;
  loop.clock().advance(std::exchange(hasPrinted_, true) ? kPrintCost : version.firstPrintCost);
  if (realm.hasLoaded("console-node") && !std::exchange(hasInspected_, true)) loop.clock().advance(kFirstInspectCost);
  std::string& unfinished = unfinishedLines_[level == Level::Error || level == Level::Warn ? 1 : 0];
  if (!unfinished.empty()) text = std::move(std::exchange(unfinished, {}).append(text));
}

}  // namespace loopscope::node
