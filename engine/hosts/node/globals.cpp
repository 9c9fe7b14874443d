#include "hosts/node/globals.h"

#include "hosts/common/web.h"
#include "js/console.h"

namespace loopscope::node {
namespace {

constexpr int kHidden = JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE;

// Names that the same versions have: a bit for each row of kVersions, and the names, each between spaces.
struct Names {
  unsigned versions;
  std::string_view names;

  [[nodiscard]] bool areIn(const Version& version) const {
    return (versions >> (&version - kVersions.data()) & 1U) != 0;
  }
};
#include "hosts/node/surface.inc"

constexpr std::string_view kBrowserGlobals =
    " window self document location history alert confirm prompt addEventListener postMessage requestAnimationFrame"
    " cancelAnimationFrame requestIdleCallback cancelIdleCallback scheduler MutationObserver ResizeObserver"
    " IntersectionObserver XMLHttpRequest Worker Image HTMLElement ";

bool hasName(std::string_view names, std::string_view name) {
  return names.find(" " + std::string(name) + " ") != std::string_view::npos;
}

// The methods that libraries use. Reading the others might load a polyfill, or call a getter.
bool isLent(std::string_view name) {
  return hasName(" at flat flatMap findLast fromEntries hasOwn replaceAll matchAll toWellFormed ", name);
}

std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

}  // namespace

Globals::Globals(Process& process, Timers& timers, Io& io, Modules& modules)
    : process_(process),
      realm_(process.realm),
      loop_(process.loop),
      timers_(timers),
      io_(io),
      modules_(modules),
      originals_(realm_.object()) {
  realm_.setDialect(js::Dialect::ofNode(process.version.major));
  js::installConsole(realm_, js::ConsoleStyle::Node);
  const Value global = realm_.global();
  global.set("global", global);
  for (const std::string_view name : {"setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval",
                                      "clearImmediate", "queueMicrotask", "process"}) {
    originals_.set(name, global[name]);
  }
  removeNewerBuiltIns();
  realm_.hooks.missingGlobal.emplace_back([this](std::string_view name) { defineOnFirstUse(name); });
  realm_.hooks.bindings = [this](std::string_view library) {
    const bool isWeb = library.starts_with("web-");
    Value& bindings = isWeb ? web_ : node_;
    if (bindings.isUndefined()) bindings = isWeb ? webBindings() : nodeBindings();
    return bindings;
  };
}

void Globals::removeNewerBuiltIns() {
  for (const Names& group : kNewerBuiltIns) {
    if (group.areIn(process_.version)) continue;
    for (std::string_view paths = group.names.substr(1); !paths.empty();) {
      std::string_view path = takeUntil(paths, ' ');
      Value owner = realm_.global();
      while (path.find('.') != std::string_view::npos) owner = owner[takeUntil(path, '.')];
      if (!owner.isObject()) continue;
      const JSAtom name = JS_NewAtomLen(realm_.context(), path.data(), path.size());
      if (isLent(path)) removed_.push_back({owner, path, owner[path]});
      JS_DeleteProperty(realm_.context(), owner.raw(), name, 0);
      JS_FreeAtom(realm_.context(), name);
    }
  }
}

// The web libraries are written for today's language, so what was removed comes back, for their eyes only.
void Globals::lendBuiltInsToLibraries() {
  for (const BuiltIn& builtIn : std::exchange(removed_, {})) {
    if (!builtIn.owner[builtIn.name].isUndefined()) continue;
    Value get = realm_.function(builtIn.name, 0, [this, value = builtIn.value](const Call&) {
      return realm_.probe().calledBySnippet() ? Value() : value;
    });
    Value set = realm_.function(builtIn.name, 1, [name = builtIn.name](const Call& call) {
      call.self().set(name, call[0]);
      return Value();
    });
    const JSAtom name = JS_NewAtomLen(realm_.context(), builtIn.name.data(), builtIn.name.size());
    JS_DefinePropertyGetSet(realm_.context(), builtIn.owner.raw(), name, get.release(), set.release(),
                            JS_PROP_CONFIGURABLE);
    JS_FreeAtom(realm_.context(), name);
  }
}

void Globals::defineOnFirstUse(std::string_view name) {
  for (const Names& group : kGlobals) {
    if (!group.areIn(process_.version) || !hasName(group.names, name)) continue;
    if (name != "fetch" && defineWebGlobal(realm_, name)) return;
    const Value value = process_.callCore("findGlobal", {realm_.string(name)});
    return realm_.global().set(name, value, kHidden);
  }
  if (hasName(kBrowserGlobals, name)) loop_.hint("other-host", std::string(name));
}

Value Globals::nodeBindings() {
  Value bindings = realm_.object(originals_);
  bindings.set("major", Value::number(process_.version.major));
  bindings.set("row", Value::number(static_cast<double>(&process_.version - kVersions.data())));
  bindings.set("main", modules_.describeMain());
  io_.defineBindings(bindings);
  realm_.define(bindings, "settings", 0, [this](const Call&) { return realm_.settings(); });
  realm_.define(bindings, "unsupported", 0,
                [this](const Call& call) { return realm_.unsupported(call[0].stringOr()); });
  realm_.define(bindings, "now", 0,
                [this](const Call&) { return Value::number(static_cast<double>(realm_.readClock())); });
  realm_.define(bindings, "spend", 0, [this](const Call& call) {
    loop_.clock().advance(static_cast<Nanos>(call[0].numberOr(0) * kMillisecond));
    return Value();
  });
  realm_.define(bindings, "note", 0, [this](const Call& call) {
    loop_.note({call[0].stringOr(), 0, call[1].numberOr(0), call[2].stringOr()});
    return Value();
  });
  realm_.define(bindings, "write", 0, [this](const Call& call) {
    process_.write(call[0].truthy() ? Level::Error : Level::Log, call[1].stringOr());
    return Value();
  });
  realm_.define(bindings, "warn", 0, [this](const Call& call) {
    loop_.print(Level::Warn, call[0].stringOr(), "warning");
    return Value();
  });
  realm_.define(bindings, "exit", 0, [this](const Call&) {
    process_.finish({.reason = End::Reason::Exit, .exitCode = process_.exitCode()});
    return realm_.stop({});
  });
  realm_.define(bindings, "nextTick", 0, [this](const Call& call) {
    process_.queueTick("library-tick", call[0], call.rest(1));
    return Value();
  });
  realm_.define(bindings, "queueJob", 0, [this](const Call& call) {
    loop_.post(kMicrotasks, process_.describe("internal", {}),
               [this, run = call[0]] { process_.check(realm_.call(run)); });
    return Value();
  });
  realm_.define(bindings, "context", 0, [this](const Call&) { return Value::number(loop_.context); });
  realm_.define(bindings, "enterContext", 0, [this](const Call& call) {
    loop_.context = static_cast<std::uint32_t>(call[0].numberOr(0));
    return Value();
  });
  realm_.define(bindings, "callBack", 0,
                [this](const Call& call) { return realm_.callBack(call[0], call.rest(2), call[1]); });
  realm_.define(bindings, "setTimer", 0, [this](const Call& call) {
    return timers_.create(call[0], call[1], {}, call[2]["repeats"].truthy(), call[2]);
  });
  return bindings;
}

Value Globals::webBindings() {
  lendBuiltInsToLibraries();
  Value bindings = loopscope::webBindings(realm_, process_.version.id, [this](const Value& result) {
    if (!result.isException()) return;
    const Value error = realm_.takeException();
    process_.check(realm_.call(realm_.library("node-web")["reportListenerError"], {error}));
  });
  for (const std::string_view name : {"abortAfter", "request", "readBody", "rejectAborted"}) {
    realm_.define(bindings, name, 0, [this, name](const Call& call) {
      return realm_.call(realm_.library("node-web")[name], call.rest(0));
    });
  }
  return bindings;
}

}  // namespace loopscope::node
