// The part of Realm that turns text and bytecode into running code.
#include <algorithm>

#include "js/language.h"
#include "js/quickjs/language.h"
#include "js/realm.h"

namespace loopscope::js {
namespace {

struct SyntaxFault {
  std::string message;
  std::uint32_t offset = 0;
};

// QuickJS gives a line and a column in code points, both counted from 1.
std::uint32_t byteOffset(std::string_view text, int line, int column) {
  std::size_t offset = 0;
  for (; line > 1 && offset < text.size(); ++offset) line -= text[offset] == '\n' ? 1 : 0;
  for (; column > 1 && offset < text.size(); --column) {
    do ++offset;
    while (offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U);
  }
  return static_cast<std::uint32_t>(offset);
}

std::string wrapperStart(std::string_view parameters) {
  return parameters.empty() ? "" : "(function (" + std::string(parameters) + ") {";
}

SyntaxFault takeFault(Realm& realm, std::string_view text, std::string_view parameters = {}) {
  const Value error = realm.takeException();
  const auto line = static_cast<int>(error["lineNumber"].numberOr(1));
  const auto column = static_cast<int>(error["columnNumber"].numberOr(1));
  const auto indent = static_cast<int>(line == 1 ? wrapperStart(parameters).size() : 0);
  return {error.toString().value_or(""), byteOffset(text, line, column - indent)};
}

}  // namespace

Script Realm::compile(const SourceText& source, bool isModule, std::string_view parameters) {
  const std::string start = isModule ? "" : wrapperStart(parameters);
  const std::string text = start + std::string(source.text) + (start.empty() ? "" : "\n})");
  const int flags = JS_EVAL_FLAG_COMPILE_ONLY | (isModule ? JS_EVAL_TYPE_MODULE : JS_EVAL_TYPE_GLOBAL);
  const std::int64_t shift = std::int64_t{source.offset} - static_cast<std::int64_t>(start.size());
  const Probe::Placement outer = std::exchange(probe_.compiling, {text.c_str(), source.origin, shift});
  Value code = adopt(JS_Eval(context(), text.c_str(), text.size(), std::string(source.file).c_str(), flags));
  probe_.compiling = outer;
  if (!start.empty() && !code.isException()) {
    // The outermost code only makes the function, which is no step of the snippet's.
    qjs_hide_code(code.raw());
    qjs_set_first_line_indent(context(), static_cast<int>(start.size()));
  }
  return {std::move(code), isModule};
}

std::optional<Script> Realm::compileMain(const SourceText& source, std::optional<bool> isModule,
                                         std::string_view parameters) {
  std::optional<SyntaxFault> fault;
  for (const bool asModule : {false, true}) {
    if (isModule.value_or(asModule) != asModule) continue;
    Script script = compile(source, asModule, parameters);
    if (!loop_.trace().hints.empty() && loop_.trace().hints.back().code == "nesting") {
      takeException();
      loop_.stopAtLimit("nesting");
    }
    if (loop_.stopped()) return std::nullopt;
    if (!script.code.isException()) {
      loop_.trace().isModule = asModule;
      return script;
    }
    SyntaxFault found = takeFault(*this, source.text, asModule ? "" : parameters);
    // No syntax error: the host has refused one of its imports.
    if (found.message.starts_with("Error")) {
      loop_.print(Level::Error, "Uncaught " + found.message, "uncaught");
      loop_.stop({.reason = End::Reason::Uncaught, .message = found.message, .exitCode = 1});
      return std::nullopt;
    }
    if (!asModule && !parameters.empty() && compile(source, false).code.isException()) {
      // A stray brace closes the wrapper, and the parser then complains in the wrong place.
      SyntaxFault unwrapped = takeFault(*this, source.text);
      if (!source.text.substr(unwrapped.offset).starts_with("return")) found = std::move(unwrapped);
    }
    // The reading that gets further is the one that was meant.
    if (!fault || found.offset > fault->offset) fault = std::move(found);
  }
  if (!fault) return std::nullopt;
  const std::uint32_t at = source.offset + fault->offset;
  const SiteId site = append(loop_.trace().sites, {.origin = source.origin, .start = at, .end = at});
  loop_.stop({.reason = End::Reason::SyntaxError, .message = fault->message, .site = site});
  return std::nullopt;
}

Value Realm::evaluate(const Script& script) {
  if (script.code.isException()) return Value::exception();
  const bool outer = std::exchange(promises_.evaluatingModule, script.isModule);
  Value result = adopt(JS_EvalFunction(context(), Value(script.code).release()));
  promises_.evaluatingModule = outer;
  if (script.isModule) qjs_mark_promise_handled(result.raw());
  return result;
}

void Realm::installModuleLoader() {
  static constexpr auto kExport = [](JSContext* context, JSModuleDef* module) {
    const Value& exports = of(context)->moduleExports_[module];
    for (const std::string& name : exports.keys()) {
      if (name != "default") JS_SetModuleExport(context, module, name.c_str(), exports[name].release());
    }
    return JS_SetModuleExport(context, module, "default", Value(exports).release());
  };
  static constexpr auto kLoad = [](JSContext* context, const char* specifier, void*) -> JSModuleDef* {
    Realm& realm = *of(context);
    const Value exports = realm.hooks.importModule ? realm.hooks.importModule(specifier)
                                                   : realm.unsupported("import '" + std::string(specifier) + "'");
    JSModuleDef* module = exports.isException() ? nullptr : JS_NewCModule(context, specifier, kExport);
    if (module == nullptr) return nullptr;
    for (const std::string& name : exports.keys()) {
      if (name != "default") JS_AddModuleExport(context, module, name.c_str());
    }
    JS_AddModuleExport(context, module, "default");
    realm.moduleExports_[module] = exports;
    return module;
  };
  static constexpr auto kKeepName = [](JSContext* context, const char*, const char* specifier, void*) {
    return js_strdup(context, specifier);
  };
  JS_SetModuleLoaderFunc(JS_GetRuntime(context()), kKeepName, kLoad, nullptr);
}

// A library is a function of (module, bindings, library); scripts/guest.ts wraps it so.
Value Realm::library(std::string_view name) {
  if (const auto loaded = libraries_.find(name); loaded != libraries_.end()) return loaded->second["exports"];
  const auto bytecode = bytecode_.find(name);
  if (bytecode == bytecode_.end()) return stop({.reason = End::Reason::MissingLibrary, .subject = std::string(name)});

  const auto* bytes = reinterpret_cast<const std::uint8_t*>(bytecode->second.data());
  JSContext* home = isIsolated(name) ? JS_NewContext(JS_GetRuntime(context())) : JS_DupContext(context());
  if (home == nullptr) return adopt(JS_ThrowOutOfMemory(context()));
  JS_SetContextOpaque(home, this);
  const JSValue code = JS_ReadObject(home, bytes, bytecode->second.size(), JS_READ_OBJ_BYTECODE);
  const Value body = adopt(JS_IsException(code) != 0 ? code : JS_EvalFunction(home, code));
  JS_FreeContext(home);
  const Value module = libraries_[std::string(name)] = object();
  const Value bindings = function("bindings", 0, [this, name = std::string(name)](const Call&) {
    if (Value own = languageBindings(*this, name); !own.isUndefined()) return own;
    return hooks.bindings ? hooks.bindings(name) : Value();
  });
  const Value load = function("library", 1, [this](const Call& call) { return library(call[0].stringOr()); });
  if (call(body, {module, bindings, load}).isException()) {
    libraries_.erase(libraries_.find(name));
    return Value::exception();
  }
  return module["exports"];
}

}  // namespace loopscope::js
