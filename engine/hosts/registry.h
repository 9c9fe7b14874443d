#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "js/realm.h"
#include "loop/host.h"

namespace loopscope {

// What a host is given to run.
struct Program {
  std::string_view script;
  std::string_view html;
  std::optional<bool> isModule;
};

struct HostEntry {
  HostDescription description;
  std::function<std::unique_ptr<Host>(js::Realm&, const Program&)> create;
};

// Every host, the default one first.
std::vector<HostEntry> allHosts();

}  // namespace loopscope
