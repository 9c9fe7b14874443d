#include "js/console.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "js/quickjs/language.h"

namespace loopscope::js {
namespace {

// The first five are named after their levels, in the order of `Level`.
constexpr std::array<std::string_view, 22> kMethods{
    "log",     "info",   "debug",          "warn",    "error",      "dir",        "time",  "timeEnd",
    "timeLog", "trace",  "assert",         "clear",   "count",      "countReset", "group", "groupEnd",
    "table",   "dirxml", "groupCollapsed", "profile", "profileEnd", "timeStamp"};
constexpr std::size_t kLevels = 5;

// Plain text and numbers, by far the most that is printed, need no library.
bool printsAsItsString(const Value& value) {
  if (value.isNumber()) return value.numberOr(0) != 0 || !std::signbit(value.numberOr(0));
  return value.isString() || value.isBoolean() || value.isNullish();
}

Value callLibrary(Realm& realm, ConsoleStyle style, std::string_view name, const Values& arguments) {
  return realm.call(realm.library(style == ConsoleStyle::Node ? "console-node" : "console")[name], arguments);
}

}  // namespace

std::optional<std::string> format(Realm& realm, ConsoleStyle style, const Values& values) {
  std::string line;
  for (const Value& value : values) {
    const bool hasSpecifiers = &value == values.data() + 1 && line.find('%') != std::string::npos;
    // Node 10 quotes the strings that follow a value of another type.
    const bool isQuoted = realm.dialect().nodeVersion == 10 && value.isString() && !values[0].isString();
    if (hasSpecifiers || isQuoted || !printsAsItsString(value))
      return callLibrary(realm, style, "format", values).toString();
    if (&value != values.data()) line += ' ';
    line += value.toString().value_or("");
  }
  return line;
}

std::string describeThrown(Realm& realm, ConsoleStyle style, const Value& thrown) {
  std::optional<std::string> text = thrown.isError() ? thrown.toString() : format(realm, style, {thrown});
  if (!text) realm.takeException();
  return text.value_or("exception");
}

Value consoleBindings(Realm& realm) {
  const Value bindings = realm.object();
  bindings.set("nodeVersion", Value::number(realm.dialect().nodeVersion));
  bindings.set("global", realm.global());
  realm.define(bindings, "classOf", 1,
               [&realm](const Call& call) { return realm.adopt(qjs_class_of(realm.context(), call[0].raw())); });
  realm.define(bindings, "slotsOf", 1,
               [&realm](const Call& call) { return realm.adopt(qjs_slots_of(realm.context(), call[0].raw())); });
  realm.define(bindings, "now", 0,
               [&realm](const Call&) { return Value::number(static_cast<double>(realm.readClock()) / kMillisecond); });
  realm.define(bindings, "print", 3, [&realm](const Call& call) {
    const auto level = std::find(kMethods.begin(), kMethods.begin() + kLevels, call[0].stringOr()) - kMethods.begin();
    realm.loop().print(static_cast<Level>(level), call[1].stringOr(), call[2].stringOr());
    return Value();
  });
  return bindings;
}

void installConsole(Realm& realm, ConsoleStyle style) {
  const Value console = realm.object(realm.object());
  // Once a group has been opened, only the library knows how far to indent.
  const auto hasGroups = std::make_shared<bool>(false);
  const auto addUnmodelled = [&](std::string_view name) {
    const Value refuse = realm.function(
        name, 1, [&realm, name](const Call&) { return realm.unsupported("console." + std::string(name)); });
    JS_SetConstructorBit(realm.context(), refuse.raw(), 1);
    console.set(name, refuse);
  };
  for (std::size_t index = 0; index < kMethods.size(); ++index) {
    if (style == ConsoleStyle::Node && kMethods[index] == "profile") addUnmodelled("Console");
    realm.define(console, kMethods[index], 0, [&realm, style, index, hasGroups](const Call& call) {
      const std::string_view method = kMethods[index];
      if (method.starts_with("group")) *hasGroups = true;
      if (index >= kLevels || *hasGroups)
        return callLibrary(realm, style, "run", {realm.string(method), realm.array(call.rest(0))});
      const std::optional<std::string> line = format(realm, style, call.rest(0));
      if (!line) return Value::exception();
      realm.loop().print(static_cast<Level>(index), *line, method);
      return Value();
    });
  }
  const JSAtom tag = JS_ValueToAtom(realm.context(), realm.global()["Symbol"]["toStringTag"].raw());
  JS_DefinePropertyValue(realm.context(), console.raw(), tag, realm.string("console").release(), JS_PROP_CONFIGURABLE);
  JS_FreeAtom(realm.context(), tag);
  if (style == ConsoleStyle::Node) {
    addUnmodelled("context");
    if (realm.dialect().nodeVersion >= 20) addUnmodelled("createTask");
  }
  realm.global().set("console", console, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}

}  // namespace loopscope::js
