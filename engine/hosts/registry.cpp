#include "hosts/registry.h"

#include "hosts/browser/browser_host.h"
#include "hosts/node/node_host.h"

namespace loopscope {

std::vector<HostEntry> allHosts() {
  std::vector<HostEntry> hosts;
  browser::addHosts(hosts);
  node::addHosts(hosts);
  return hosts;
}

}  // namespace loopscope
