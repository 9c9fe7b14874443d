#pragma once

#include <set>

#include "hosts/node/process.h"

namespace loopscope::node {

// `setImmediate`, and the check phase.
class Immediates {
 public:
  explicit Immediates(Process& process);

  // A ref'd immediate keeps the loop alive, and poll from blocking.
  [[nodiscard]] bool hasRef() const { return loop_.size(kImmediates) > unrefed_.size(); }
  void run();

 private:
  void definePrototype();
  void clear(const Value& immediate);
  [[nodiscard]] ItemId itemOf(const Value& immediate) const;
  bool runBatch(ItemId last);

  Process& process_;
  Loop& loop_;
  Value prototype_;
  std::set<ItemId> unrefed_;
};

}  // namespace loopscope::node
