#pragma once

#include <deque>

#include "hosts/node/process.h"

namespace loopscope::node {

// libuv's thread pool. A job waits for a free thread, takes an uncertain time, and is then picked up by poll.
class Pool {
 public:
  // How long a quick job usually takes.
  static constexpr Nanos kQuickJob = 25 * kMicrosecond;

  explicit Pool(Process& process) : process_(process), loop_(process.loop) {}

  // `effect` is what the thread does, such as changing a file. `length` is 0 for a quick system call.
  void submit(ItemId item, Nanos length, Work effect);
  // Ends the jobs that are over by now.
  void settle();
  // The jobs that have ended since the last call, in the order in which they did.
  std::vector<ItemId> takeFinished() { return std::exchange(finished_, {}); }

  [[nodiscard]] bool isBusy() const { return loop_.size(kPool) > 0; }
  [[nodiscard]] bool hasFinished() const { return !finished_.empty(); }
  // When the first of the finished jobs ended.
  [[nodiscard]] Clock::Contender firstFinished() const { return {firstEnd_, finished_.front()}; }

 private:
  struct Job {
    ItemId item;
    Nanos length;
    Moment submitted;
    Work effect;
  };

  void start(Job job, const Moment& from);

  Process& process_;
  Loop& loop_;
  std::size_t threads_ = 0;
  std::deque<Job> backlog_;
  std::vector<ItemId> finished_;
  Moment firstEnd_;
};

}  // namespace loopscope::node
