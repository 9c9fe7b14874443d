#pragma once

#include <functional>
#include <string_view>

#include "js/realm.h"

// What every host with web APIs shares. The objects live in the guest libraries named `web-*`.
namespace loopscope {

// Gets each listener's result, which may be an exception. A browser reports that and runs its microtasks here.
using AfterListener = std::function<void(const js::Value& result)>;

// Defines `name` on the global object if a web library exports it.
bool defineWebGlobal(js::Realm& realm, std::string_view name);

// The natives of guest/web/host.ts that are alike in all hosts. The host adds those that decide order.
js::Value webBindings(js::Realm& realm, std::string_view hostId, AfterListener afterListener);

}  // namespace loopscope
