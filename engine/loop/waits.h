#pragma once

#include <functional>
#include <vector>

#include "loop/clock.h"

namespace loopscope {

// The waits in one place, by usual end and then by entry.
class Waits {
 public:
  // 0 is no wait.
  using Id = std::uint32_t;
  using OnEnd = std::function<void(ItemId)>;

  Id add(ItemId item, StayId entry, const Moment& end, OnEnd onEnd);
  OnEnd remove(Id id);
  // Appends the wait that usually ends first.
  void addEarliest(std::vector<Clock::Contender>& found) const;
  // Appends all that could end first, in order of entry.
  void addContenders(std::vector<Clock::Contender>& found) const;
  // Now and then, once there are too many waits for the cache, returns the items that end next.
  std::vector<ItemId> nextBatch();

 private:
  struct Wait {
    Clock::Contender contender;
    StayId entry = 0;
    OnEnd onEnd;
  };
  struct Key {
    Nanos usual;
    StayId entry;
    Id id;

    bool operator>(const Key& other) const { return usual != other.usual ? usual > other.usual : entry > other.entry; }
  };

  [[nodiscard]] const Wait& rowOf(const Key& key) const { return rows_[key.id - 1]; }
  [[nodiscard]] bool isStale(const Key& key) const { return rowOf(key).entry != key.entry; }
  Key popHeap();
  void dropStale();

  std::vector<Wait> rows_;
  std::vector<Id> freeRows_;
  // A removed wait's key stays until it is the earliest, or such keys are the majority.
  std::vector<Key> heap_;
  // Taken off the heap, the earliest last.
  std::vector<Key> batch_;
};

}  // namespace loopscope
