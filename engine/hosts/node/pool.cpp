#include "hosts/node/pool.h"

#include <algorithm>
#include <cstdlib>

namespace loopscope::node {
namespace {

constexpr Nanos kSubmitCost = 10 * kMicrosecond;
constexpr int kMostThreads = 1024;

}  // namespace

void Pool::submit(ItemId item, Nanos length, Work effect) {
  if (threads_ == 0) {
    // libuv reads the variable when the pool is first used.
    const std::string text = process_.environment("UV_THREADPOOL_SIZE");
    const long asked = text.empty() ? kPoolThreads : std::strtol(text.c_str(), nullptr, 10);
    threads_ = static_cast<std::size_t>(std::clamp<long>(asked, 1, kMostThreads));
  }
  Job job{item, length, loop_.clock().now(), std::move(effect)};
  loop_.clock().advance(kSubmitCost);
  if (loop_.size(kPool) < threads_) return start(job, job.submitted);
  loop_.hold(item, kPoolQueue);
  loop_.note({"pool-full", item, threads_});
  backlog_.push_back(std::move(job));
}

void Pool::start(Job job, const Moment& from) {
  Clock& clock = loop_.clock();
  const Moment end = clock.after(from + job.length, 0, kQuickJob, std::max(kQuickJob, clock.window().io));
  loop_.wait(job.item, kPool, end, [this, end, effect = std::move(job.effect)](ItemId item) {
    effect();
    if (finished_.empty()) firstEnd_ = end;
    finished_.push_back(item);
    loop_.enqueue(item, kPoll);
    if (backlog_.empty()) return;
    // The thread went on to the next job at once, whatever the main thread was doing.
    Job next = std::move(backlog_.front());
    backlog_.pop_front();
    const Moment begin = next.submitted.usual > end.usual ? next.submitted : end;
    start(std::move(next), begin);
  });
}

void Pool::settle() {
  while (loop_.releaseNext({kPool})) {
  }
}

}  // namespace loopscope::node
