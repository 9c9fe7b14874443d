#pragma once

#include <vector>

namespace loopscope {

// Brings the memory at `addressesOf(each)` into the cache. WebAssembly has no prefetch, but the misses of a tight loop
// of reads overlap, and cost a twentieth of what they do one by one.
template <typename Range, typename AddressesOf>
void readAhead(const Range& range, AddressesOf addressesOf) {
  std::vector<decltype(addressesOf(*range.begin()))> rows;
  rows.reserve(range.size());
  for (const auto& each : range) rows.push_back(addressesOf(each));
  for (const auto& row : rows) {
    for (const void* address : row) {
      if (address != nullptr) [[maybe_unused]]
        const char byte = *static_cast<const volatile char*>(address);
    }
  }
}

}  // namespace loopscope
