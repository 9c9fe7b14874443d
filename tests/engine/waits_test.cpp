#include "loop/waits.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>

namespace loopscope {
namespace {

struct Known {
  Waits::Id id;
  ItemId item;
  Uncertainty::Shift shift;
};
using Sorted = std::map<std::pair<Nanos, StayId>, Known>;

std::vector<ItemId> firstOfEachShift(const Sorted& sorted) {
  std::map<Uncertainty::Shift, ItemId> firsts;
  for (const auto& [key, known] : sorted) firsts.try_emplace(known.shift, known.item);
  std::vector<ItemId> items;
  items.reserve(firsts.size());
  for (const auto& [shift, item] : firsts) items.push_back(item);
  std::sort(items.begin(), items.end());
  return items;
}

std::vector<ItemId> contendersOf(const Waits& waits) {
  std::vector<Clock::Contender> found;
  waits.addContenders(found);
  std::vector<ItemId> items(found.size());
  std::transform(found.begin(), found.end(), items.begin(), [](const Clock::Contender& each) { return each.item; });
  return items;
}

TEST_CASE("waits end as a sorted map says, among additions, removals and batches") {
  std::mt19937 random(7);
  const std::array<Uncertainty::Shift, 3> shifts{nullptr, std::make_shared<std::size_t>(1),
                                                 std::make_shared<std::size_t>(2)};
  Waits waits;
  Sorted sorted;
  std::size_t batched = 0;
  for (ItemId item = 1; item < 12'000 || !sorted.empty(); ++item) {
    const auto time = static_cast<Nanos>(random() % 500);
    if (item < 3000 || sorted.empty() || (item < 12'000 && random() % 2 == 0)) {
      const Uncertainty::Shift& shift = shifts[random() % shifts.size()];
      sorted[{time, item}] = {waits.add(item, item, {time, shift}, {}), item, shift};
      continue;
    }
    batched += waits.nextBatch().size();
    std::vector<Clock::Contender> earliest;
    waits.addEarliest(earliest);
    REQUIRE(earliest.at(0).item == sorted.begin()->second.item);
    if (item % 200 == 0) REQUIRE(contendersOf(waits) == firstOfEachShift(sorted));
    auto removed = sorted.lower_bound({time, 0});
    if (removed == sorted.end() || random() % 2 == 0) removed = sorted.begin();
    waits.remove(removed->second.id);
    sorted.erase(removed);
  }
  CHECK(contendersOf(waits).empty());
  CHECK(batched > 1000);
}

}  // namespace
}  // namespace loopscope
