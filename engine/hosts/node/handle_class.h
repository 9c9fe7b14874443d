#pragma once

#include "hosts/node/process.h"

namespace loopscope::node {

// What `setTimeout` and `setImmediate` return are plain objects that carry the id of their state in the host.

// The prototype of a class with this name. `clear` cancels one of its instances.
js::Value makeHandleClass(Process& process, std::string_view name, std::function<void(const Value&)> clear);
void setHandleId(const js::Value& handle, std::uint32_t id);
// 0 for anything but a handle with this prototype.
std::uint32_t handleId(const js::Value& handle, const js::Value& prototype);
void setSymbolMethod(js::Realm& realm, const js::Value& target, const js::Value& symbol, js::Value method);

}  // namespace loopscope::node
