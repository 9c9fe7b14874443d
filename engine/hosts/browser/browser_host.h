#pragma once

#include "hosts/registry.h"

namespace loopscope::browser {

void addHosts(std::vector<HostEntry>& hosts);

}  // namespace loopscope::browser
