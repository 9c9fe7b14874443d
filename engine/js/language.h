#pragma once

#include "js/realm.h"

namespace loopscope::js {

// Adds the newer globals, before any of the host's own.
void installLanguage(Realm& realm);

// Whether this is one of those, which is then no business of the host's.
bool isLanguageGlobal(std::string_view name);

// What a library gets from `bindings()`, if it is one of the language's. Otherwise undefined.
Value languageBindings(Realm& realm, std::string_view library);

// Tutorials rewrite `map`, `bind` and `Promise` to teach them. These libraries get built-ins of their own.
bool isIsolated(std::string_view library);

}  // namespace loopscope::js
