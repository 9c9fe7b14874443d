#pragma once

#include <optional>
#include <string>

#include "js/realm.h"

namespace loopscope::js {

// Whose way of printing values to follow.
enum class ConsoleStyle : std::uint8_t { Browser, Node };

void installConsole(Realm& realm, ConsoleStyle style);

// What the console's libraries get from `bindings()`.
Value consoleBindings(Realm& realm);

// The line that `console.log` prints for these values. Empty if formatting threw.
std::optional<std::string> format(Realm& realm, ConsoleStyle style, const Values& values);

// A thrown value as it follows "Uncaught ": `TypeError: message` for an error.
std::string describeThrown(Realm& realm, ConsoleStyle style, const Value& thrown);

}  // namespace loopscope::js
