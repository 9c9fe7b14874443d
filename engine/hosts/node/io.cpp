// The phases. Handles and the bindings are in handles.cpp.
#include "hosts/node/io.h"

#include <algorithm>

namespace loopscope::node {

bool Io::isActive() const {
  const std::size_t requests = loop_.size(kPool) + loop_.size(kNetwork) + loop_.size(kPoll);
  return keepingAlive_ + requests > 0;
}

ItemId Io::request(ItemId item, const Value& latency) {
  const auto nanos = [&](std::string_view name) {
    return static_cast<Nanos>(latency[name].numberOr(0) * kMillisecond);
  };
  Clock& clock = loop_.clock();
  const Moment end = clock.after(clock.now(), nanos("least"), nanos("usual"), nanos("most"));
  loop_.wait(item, kNetwork, end, [this](ItemId answered) {
    answered_.push_back(answered);
    loop_.enqueue(answered, kPoll);
  });
  return item;
}

void Io::runPending() {
  for (std::size_t left = loop_.size(kPending); left > 0; --left) process_.makeCallback(loop_.front(kPending));
}

// uv__io_poll. It serves what is ready when it wakes; what becomes ready meanwhile waits for the next iteration.
void Io::poll(std::string_view whyNotBlock) {
  loop_.enterPhase("poll");
  // Waking a thread costs the main one about as long as a quick job takes, so that is usually over by now.
  if (pool_.isBusy()) loop_.clock().advance(Pool::kQuickJob);
  refreshReadyList();
  const bool woken = std::exchange(woken_, false);
  if (whyNotBlock.empty() && (!ready_.empty() || loop_.size(kPoll) > 0)) whyNotBlock = "ready";
  if (whyNotBlock.empty() && woken) whyNotBlock = "start-up";
  if (whyNotBlock.empty()) {
    block();
  } else {
    loop_.note({"poll-timeout", 0, 0, whyNotBlock});
  }
  while (loop_.releaseNext({kPool, kNetwork})) {
  }
  listPool();

  const std::vector<std::uint32_t> batch = ready_;
  std::erase(ready_, 0);
  asyncListed_ = false;
  for (const std::uint32_t id : batch) {
    if (Handle* handle = find(id)) queueEvent(*handle);
  }
  for (const std::uint32_t id : batch) id == 0 ? runAsyncHandles() : deliver(id);
  for (const ItemId item : std::exchange(answered_, {})) {
    if (loop_.isLive(item)) process_.makeCallback(item);
  }
  if (woken) process_.drain();
  if (module_ != 0) process_.runAsMicrotask(std::exchange(module_, 0));
}

void Io::block() {
  Clock& clock = loop_.clock();
  std::vector<Clock::Contender> waits = loop_.contenders({kPool, kNetwork});
  const std::size_t ioCount = waits.size();
  if (const std::vector<Clock::Contender> lists = timers_.contenders(); !lists.empty()) {
    const Clock::Contender& next = waits.emplace_back(lists[clock.first(lists, "timer-first", kMillisecond)]);
    const Nanos left = std::max<Nanos>(0, next.moment.shown - clock.shown());
    loop_.note({"poll-timeout", next.item, (left + kMillisecond - 1) / kMillisecond, "timer"});
  } else {
    loop_.note({"poll-timeout", ioCount == 0 ? loop_.front(kHandles) : 0, {}, ioCount == 0 ? "for-ever" : "io"});
  }
  // Only something outside the simulation could wake the loop, so the process neither ends nor does anything more.
  if (waits.empty()) return process_.finish({});

  const std::size_t winner = clock.first(waits);
  if (winner == ioCount) return timers_.sleepUntil(waits[winner]);
  loop_.idleUntil(waits[winner].moment, waits[winner].item);
  if (!loop_.stopped()) loop_.release(waits[winner].item);
}

// The pool's signal takes its place among the descriptors by when its first job ended.
void Io::listPool() {
  if (!pool_.hasFinished()) return;
  const auto isAfterPool = [&](std::uint32_t id) {
    if (id == 0) return true;
    return loop_.clock().notAfter(pool_.firstFinished(), {*find(id)->listed, find(id)->shown}, "pool-before-socket");
  };
  const auto position = std::find_if(ready_.begin(), ready_.end(), isAfterPool);
  const auto inserted = ready_.insert(position, 0);
  ready_.erase(std::remove(inserted + 1, ready_.end(), 0), ready_.end());
}

// uv__async_io: the pool's handle is the oldest, and ports follow in the order in which they were made.
void Io::runAsyncHandles() {
  for (const ItemId item : pool_.takeFinished()) process_.makeCallback(item);
  for (auto entry = handles_.begin(); entry != handles_.end();) {
    const std::uint32_t id = entry->first;
    if (entry->second.isPort) deliver(id);
    entry = handles_.upper_bound(id);
  }
}

void Io::deliver(std::uint32_t id) {
  again_ = false;
  do {
    Handle* handle = find(id);
    if (handle == nullptr) return;
    queueEvent(*handle, again_);
    const ItemId event = std::exchange(handle->event, 0);
    if (!loop_.isLive(event)) return;
    again_ = false;
    process_.makeCallback(event);
  } while (again_);
}

// uv__run_closing_handles. libuv keeps these in a stack.
void Io::runClosing() {
  loop_.enterPhase("close");
  const std::vector<ItemId> batch = std::exchange(closing_, {});
  if (batch.size() > 1) loop_.note({"closes-last-first", batch.back()});
  for (auto item = batch.rbegin(); item != batch.rend(); ++item) process_.makeCallback(*item);
}

}  // namespace loopscope::node
