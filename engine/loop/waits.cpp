#include "loop/waits.h"

#include <algorithm>
#include <array>

#include "loop/read_ahead.h"

namespace loopscope {

Waits::Id Waits::add(ItemId item, StayId entry, const Moment& end, OnEnd onEnd) {
  if (freeRows_.empty()) freeRows_.push_back(append(rows_, {}) + 1);
  const Id id = freeRows_.back();
  freeRows_.pop_back();
  rows_[id - 1] = {{end, item}, entry, std::move(onEnd)};
  heap_.push_back({end.usual, entry, id});
  std::push_heap(heap_.begin(), heap_.end(), std::greater());
  return id;
}

Waits::OnEnd Waits::remove(Id id) {
  Wait removed = std::exchange(rows_[id - 1], {});
  freeRows_.push_back(id);
  dropStale();
  return std::move(removed.onEnd);
}

Waits::Key Waits::popHeap() {
  std::pop_heap(heap_.begin(), heap_.end(), std::greater());
  const Key earliest = heap_.back();
  heap_.pop_back();
  return earliest;
}

void Waits::dropStale() {
  if (heap_.size() > 2 * (rows_.size() - freeRows_.size())) {
    std::erase_if(heap_, [this](const Key& key) { return isStale(key); });
    for (auto end = heap_.begin(); end != heap_.end();) std::push_heap(heap_.begin(), ++end, std::greater());
  }
  while (!heap_.empty() && isStale(heap_.front())) popHeap();
  while (!batch_.empty() && isStale(batch_.back())) batch_.pop_back();
}

void Waits::addEarliest(std::vector<Clock::Contender>& found) const {
  if (!batch_.empty() && (heap_.empty() || heap_.front() > batch_.back())) {
    found.push_back(rowOf(batch_.back()).contender);
  } else if (!heap_.empty()) {
    found.push_back(rowOf(heap_.front()).contender);
  }
}

void Waits::addContenders(std::vector<Clock::Contender>& found) const {
  // Waits with one shift keep their order, so only the first of them can win.
  std::vector<Key> firsts;
  for (const std::vector<Key>* keys : {&batch_, &heap_}) {
    for (const Key& key : *keys) {
      const auto rival = std::find_if(firsts.begin(), firsts.end(), [&](const Key& other) {
        return rowOf(other).contender.moment.shift == rowOf(key).contender.moment.shift;
      });
      if (isStale(key) || (rival != firsts.end() && key > *rival)) continue;
      if (rival != firsts.end()) firsts.erase(rival);
      const auto enteredLater = [&](const Key& other) { return other.entry > key.entry; };
      firsts.insert(std::find_if(firsts.begin(), firsts.end(), enteredLater), key);
    }
  }
  for (const Key& key : firsts) found.push_back(rowOf(key).contender);
}

std::vector<ItemId> Waits::nextBatch() {
  constexpr std::size_t kFitInCache = 2048;
  constexpr std::size_t kBatchSize = 256;
  std::vector<ItemId> items;
  if (!batch_.empty() || rows_.size() < kFitInCache) return items;
  batch_.resize(std::min(kBatchSize, heap_.size()));
  std::generate(batch_.rbegin(), batch_.rend(), [this] { return popHeap(); });
  readAhead(batch_, [this](const Key& key) { return std::array<const void*, 2>{&rowOf(key), &rowOf(key).onEnd}; });
  for (const Key& key : batch_) {
    if (!isStale(key)) items.push_back(rowOf(key).contender.item);
  }
  dropStale();
  return items;
}

}  // namespace loopscope
