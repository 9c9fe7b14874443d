#include "hosts/node/modules.h"

#include <algorithm>

#include "js/quickjs/internals.h"

namespace loopscope::node {
namespace {

constexpr std::string_view kFolder = "/app";
constexpr std::string_view kScriptFile = "/app/main.js";
constexpr std::string_view kModuleFile = "/app/main.mjs";
constexpr int kUnsettledAwait = 13;

// Whether the text could hold syntax that is newer than Node 10, which takes a parser to tell for sure.
bool mayUseModernSyntax(std::string_view text) {
  for (const std::string_view sign : {"?.", "??", "||=", "&&=", "class", "import", "export", "using", "/d", "/v"}) {
    if (text.find(sign) != std::string_view::npos) return true;
  }
  const auto isSeparator = [](char before, char character) {
    return character == '_' && before >= '0' && before <= '9';
  };
  return std::adjacent_find(text.begin(), text.end(), isSeparator) != text.end();
}

}  // namespace

Modules::Modules(Process& process, Io& io, const Program& program)
    : process_(process), realm_(process.realm), loop_(process.loop), io_(io), program_(program) {
  realm_.hooks.importModule = [this](std::string_view specifier) { return require(realm_.string(specifier), true); };
  realm_.hooks.scheduleImport = [this](std::string_view, Work load) {
    afterTicks(process_.version.importTicks, std::move(load));
  };
}

Value Modules::require(const Value& specifier, bool isImport) {
  return process_.callCore(isImport ? "importModule" : "requireModule", {specifier});
}

Value Modules::describeMain() {
  Value main = realm_.object();
  main.set("path", realm_.string(loop_.trace().isModule || isCompiling_ ? kModuleFile : kScriptFile));
  main.set("source", realm_.string(program_.script));
  return main;
}

void Modules::runMain() {
  const auto script = realm_.compileMain({.text = program_.script, .file = kScriptFile}, program_.isModule,
                                         "exports, require, module, __filename, __dirname");
  isCompiling_ = false;
  if (!script || !checkOldSyntax()) return;
  if (!script->isModule) return runCommonJs(*script);

  const ItemId item = loop_.add({.kind = "module"}, [this, script] { runModule(*script); });
  if (process_.version.moduleRunsInPoll) {
    loop_.note({"module-runs-in-poll", item});
    return io_.deliverModule(item);
  }
  process_.runAsMicrotask(item);
}

bool Modules::checkOldSyntax() {
  const bool isModule = loop_.trace().isModule;
  if (process_.version.parsesModernSyntax || !(isModule || mayUseModernSyntax(program_.script))) return true;
  const Values arguments{realm_.string(program_.script), Value::boolean(isModule)};
  const Value fault = realm_.call(realm_.library("node-syntax")["findModernSyntax"], arguments);
  if (fault.isException()) realm_.takeException();
  if (!fault.isObject()) return !loop_.stopped();
  const auto at = static_cast<std::uint32_t>(fault["before"].stringOr().size());
  const SiteId site = append(loop_.trace().sites, {.origin = Origin::Script, .start = at, .end = at});
  loop_.stop({.reason = End::Reason::SyntaxError, .message = fault["message"].stringOr(), .site = site});
  return false;
}

void Modules::runCommonJs(const js::Script& script) {
  const Value exports = realm_.object();
  const Value filename = realm_.string(kScriptFile);
  const Value folder = realm_.string(kFolder);
  const Value module = realm_.object();
  module.set("id", realm_.string("."));
  module.set("path", folder);
  module.set("exports", exports);
  module.set("filename", filename);
  module.set("loaded", Value::boolean(false));
  module.set("children", realm_.array({}));
  module.set("paths",
             realm_.array({realm_.string(std::string(kFolder) + "/node_modules"), realm_.string("/node_modules")}));
  module.set("parent", Value::null(), 0);
  const Value load = realm_.function("require", 1, [this](const Call& call) { return require(call[0], false); });
  load.set("main", module);
  module.set("require", load, 0);
  for (const std::string_view name : {"resolve", "cache"}) {
    const auto get = [this, name](const Call&) { return realm_.library("node-core")[name]; };
    load.setAccessor(name, realm_.function(name, 0, get), {});
  }
  const bool returned = process_.run(loop_.add({.kind = "script"}, [&] {
    process_.check(realm_.call(realm_.evaluate(script), {exports, load, module, filename, folder}, exports));
  }));
  module.set("loaded", Value::boolean(returned));
  if (returned || process_.version.drainsAfterFailedScript) process_.drain();
}

void Modules::runModule(const js::Script& script) {
  const Value meta =
      realm_.adopt(JS_GetImportMeta(realm_.context(), static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(script.code.raw()))));
  meta.set("url", realm_.string("file://" + std::string(kModuleFile)));
  if (process_.version.major >= 20) {
    meta.set("dirname", realm_.string(kFolder));
    meta.set("filename", realm_.string(kModuleFile));
  }
  if (process_.version.major >= 22) meta.set("main", Value::boolean(true));
  realm_.define(meta, "resolve", 1, [this](const Call&) { return realm_.unsupported("import.meta.resolve"); });

  const Value result = realm_.evaluate(script);
  if (result.isException()) return process_.check(result);
  evaluation_ = result;
  const Value report = realm_.function("", 0, [this](const Call& call) {
    afterTicks(process_.version.moduleErrorTicks - 1,
               [this, error = call[0], site = realm_.siteOf(call[0])] { process_.fail(error, true, site); });
    return Value();
  });
  qjs_then(realm_.context(), result.raw(), JS_UNDEFINED, report.raw());
}

void Modules::afterTicks(int ticks, Work work) {
  if (ticks > 1) work = [this, ticks, work = std::move(work)] { afterTicks(ticks - 1, work); };
  loop_.post(kMicrotasks, process_.describe("loader", {}), std::move(work));
}

int Modules::reportUnsettledAwait() {
  if (!evaluation_.isObject() || JS_PromiseState(realm_.context(), evaluation_.raw()) != JS_PROMISE_PENDING) return 0;
  loop_.note({"unsettled-await"});
  if (process_.version.reportsUnsettledAwait) {
    loop_.print(Level::Warn, "Warning: Detected unsettled top-level await at file://" + std::string(kModuleFile),
                "warning");
  }
  return kUnsettledAwait;
}

}  // namespace loopscope::node
