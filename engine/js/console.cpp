#include "js/console.h"

#include <array>
#include <cmath>

namespace loopscope::js {
namespace {

// Plain text and numbers, by far the most that is printed, need no library.
bool printsAsItsString(const Value& value) {
  if (value.isNumber()) return value.numberOr(0) != 0 || !std::signbit(value.numberOr(0));
  return value.isString() || value.isBoolean() || value.isNullish();
}

}  // namespace

std::optional<std::string> format(Realm& realm, ConsoleStyle style, const Values& values) {
  std::string line;
  for (const Value& value : values) {
    const bool hasSpecifiers = &value == values.data() + 1 && line.find('%') != std::string::npos;
    if (hasSpecifiers || !printsAsItsString(value)) {
      const Values arguments{Value::boolean(style == ConsoleStyle::Node), realm.array(values)};
      return realm.call(realm.library("console")["format"], arguments).toString();
    }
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

void installConsole(Realm& realm, ConsoleStyle style) {
  constexpr std::array<std::pair<std::string_view, Level>, 5> kMethods{{
      {"log", Level::Log},
      {"info", Level::Info},
      {"debug", Level::Debug},
      {"warn", Level::Warn},
      {"error", Level::Error},
  }};
  const Value console = realm.object();
  for (const auto& method : kMethods) {
    realm.define(console, method.first, 0, [&realm, style, method](const Call& call) {
      const std::optional<std::string> line = format(realm, style, call.rest(0));
      if (!line) return Value::exception();
      realm.loop().print(method.second, *line, method.first);
      return Value();
    });
  }
  realm.global().set("console", console, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}

}  // namespace loopscope::js
