#pragma once

#include "hosts/registry.h"

namespace loopscope::node {

void addHosts(std::vector<HostEntry>& hosts);

}  // namespace loopscope::node
