#include "js/language.h"

#include <algorithm>
#include <array>

#include "js/console.h"
#include "js/quickjs/language.h"

namespace loopscope::js {
namespace {

struct LazyGlobal {
  std::string_view name;
  // Empty if we don't model it.
  std::string_view library;
  int firstNode;
};

constexpr std::array<LazyGlobal, 9> kLazyGlobals{{
    {"Intl", "intl", 0},
    {"Iterator", "collections", 22},
    {"Atomics", "atomics", 0},
    {"WebAssembly", "", 0},
    {"Float16Array", "", 24},
    {"DisposableStack", "", 24},
    {"AsyncDisposableStack", "", 24},
    {"SuppressedError", "", 24},
    {"Temporal", "", 26},
}};

void defineLazyGlobal(Realm& realm, std::string_view name) {
  const auto* global = std::ranges::find(kLazyGlobals, name, &LazyGlobal::name);
  const int node = realm.dialect().nodeVersion;
  // Libraries look for built-ins only to do without them.
  if (global == kLazyGlobals.end() || (node != 0 && node < global->firstNode) ||
      qjs_library_is_running(realm.context()) != 0) {
    return;
  }
  const Value value = global->library.empty()
                          ? realm.call(realm.library("unmodelled")["standInFor"], {realm.string(name)})
                          : realm.library(global->library)[name];
  realm.global().set(name, value, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}

}  // namespace

void installLanguage(Realm& realm) {
  realm.setDialect({});
  realm.hooks.missingGlobal.emplace_back([&realm](std::string_view name) { defineLazyGlobal(realm, name); });
}

bool isLanguageGlobal(std::string_view name) {
  return std::ranges::find(kLazyGlobals, name, &LazyGlobal::name) != kLazyGlobals.end();
}

void Realm::setDialect(const Dialect& dialect) {
  dialect_ = dialect;
  const auto isNodeBefore = [&](int major) { return dialect.nodeVersion != 0 && dialect.nodeVersion < major; };
  const bool isV8 = dialect.engine == Dialect::Engine::V8;
  const bool isWebKit = dialect.engine == Dialect::Engine::JavaScriptCore;
  qjs_set_dialect(context(), {.wraps_awaited_promises = isNodeBefore(12),
                              .awaits_without_promise = isWebKit,
                              .drops_unused_results = dialect.engine == Dialect::Engine::SpiderMonkey,
                              .awaits_implicit_return = isNodeBefore(12),
                              .awaits_delegated_values = isNodeBefore(20) || isWebKit,
                              .closes_iterator_on_rejection = !isNodeBefore(24),
                              .closes_iterator_on_failure = isV8 && !isNodeBefore(24),
                              .closes_iterator_unchecked = isWebKit,
                              .closes_iterator_after_continue = isNodeBefore(12),
                              .steps_on_rejected_return = isV8 && !isNodeBefore(22),
                              .inserts_short_lists = !isNodeBefore(26)});
}

bool isIsolated(std::string_view library) {
  return library.starts_with("console") || library.starts_with("errors") || library == "dates";
}

Value languageBindings(Realm& realm, std::string_view library) {
  if (isIsolated(library)) return consoleBindings(realm);
  if (library == "builtins") {
    const Value bindings = realm.object();
    bindings.set("isNode", Value::boolean(realm.dialect().nodeVersion != 0));
    bindings.set("isV8", Value::boolean(realm.dialect().engine == Dialect::Engine::V8));
    realm.define(bindings, "asyncIteratorOf", 1, [&realm](const Call& call) {
      return realm.adopt(qjs_async_iterator_of(realm.context(), call[0].raw()));
    });
    return bindings;
  }
  if (library == "atomics" || library == "unmodelled") {
    return realm.function("unsupported", 1,
                          [&realm](const Call& call) { return realm.unsupported(call[0].stringOr()); });
  }
  if (library != "intl") return {};
  Value ask = realm.function("askIntl", 1, [&realm](const Call& call) {
    if (!realm.hooks.askIntl || !call[0].isString()) return realm.unsupported(call[1].stringOr());
    return realm.string(realm.hooks.askIntl(call[0].stringOr()));
  });
  ask.set("nodeVersion", Value::number(realm.dialect().nodeVersion));
  return ask;
}

}  // namespace loopscope::js

using loopscope::js::Call;
using loopscope::js::Realm;
using loopscope::js::Value;
using loopscope::js::Values;

JSValue language_word_error(JSContext* ctx, const JSValueConst* fault) {
  Realm* realm = Realm::of(ctx);
  // Trying the snippet as a script may fail only because it is a module, so its syntax errors are worded later.
  if (realm == nullptr || realm->probe().compiling.text != nullptr) return JS_DupValue(ctx, fault[0]);
  Values arguments;
  for (int field = 0; field < QJS_FAULT_FIELDS; ++field)
    arguments.push_back(Value::retain(realm->context(), fault[field]));
  arguments.push_back(realm->string(realm->probe().pendingCallee()));
  Value worded = realm->call(realm->library("errors")["word"], arguments);
  if (worded.isException()) realm->takeException();
  return worded.isString() ? worded.release() : JS_DupValue(ctx, fault[0]);
}

void language_note(JSContext* ctx, const char* rule) {
  loopscope::Loop& loop = Realm::of(ctx)->loop();
  loop.note({.rule = rule, .item = loop.running()});
}

bool language_is_statement(JSContext* ctx, std::uint32_t site) {
  return Realm::of(ctx)->loop().trace().sites[site].kind <= loopscope::Site::Kind::Loop;
}

JSValue language_text_of(JSContext* ctx, std::uint32_t site) {
  if (site == 0) return JS_UNDEFINED;
  const loopscope::Trace& trace = Realm::of(ctx)->loop().trace();
  const loopscope::Site& row = trace.sites[site];
  if (row.origin == loopscope::Origin::None) return JS_NewString(ctx, "");
  const std::string_view source = trace.source(row.origin).text();
  const std::string_view text = source.substr(std::min<std::size_t>(row.start, source.size()), row.end - row.start);
  return JS_NewStringLen(ctx, text.data(), text.size());
}

void language_refuse(JSContext* ctx, const char* api) { Realm::of(ctx)->unsupported(api); }

bool language_has_host_frames(JSContext* ctx) { return Realm::of(ctx) == nullptr || Realm::of(ctx)->hasHostFrames; }

JSValue language_parse_date(JSContext* ctx, JSValue text) {
  Realm& realm = *Realm::of(ctx);
  return realm.call(realm.library("dates")["parse"], {realm.adopt(text)}).release();
}

void language_nested_too_deeply(JSContext* ctx) {
  if (Realm* realm = Realm::of(ctx)) realm->loop().hint("nesting", "");
}

void language_call_on_new_stack(JSContext* ctx, void (*work)(void*), void* data) {
  Realm::of(ctx)->stack().callOnNew(work, data);
}

JSValue language_call_builtin(JSContext* ctx, const char* library, const char* owner, JSValueConst function,
                              JSValueConst self, int argc, JSValueConst* argv) {
  Realm& realm = *Realm::of(ctx);
  const std::string path = owner + ("." + Value::retain(ctx, qjs_function_name(function)).stringOr());
  if (library == nullptr && qjs_library_is_running(ctx) != 0) return JS_UNDEFINED;
  if (library == nullptr) return realm.unsupported(path).release();
  const Call call(ctx, self, {argv, static_cast<std::size_t>(argc)}, false);
  return realm.call(realm.library(library)["methods"][path], call.rest(0), call.self()).release();
}
