#include "hosts/registry.h"

namespace loopscope {

#define FAMILY(name)                      \
  namespace name {                        \
  void addHosts(std::vector<HostEntry>&); \
  }
#include "hosts/families.inc"
#undef FAMILY

std::vector<HostEntry> allHosts() {
  std::vector<HostEntry> hosts;
#define FAMILY(name) name::addHosts(hosts);
#include "hosts/families.inc"
#undef FAMILY
  return hosts;
}

}  // namespace loopscope
