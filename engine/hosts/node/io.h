#pragma once

#include <map>

#include "hosts/node/pool.h"
#include "hosts/node/timers.h"

namespace loopscope::node {

// The pending, poll and close phases, and the handles that they serve. What a socket or port holds is the guest
// library's business: it only tells this class when a handle has something to deliver.
class Io {
 public:
  Io(Process& process, Timers& timers) : process_(process), loop_(process.loop), timers_(timers), pool_(process) {}

  // The functions that guest/node/core/host.ts describes.
  void defineBindings(const Value& bindings);
  // Waits for an answer from outside the process, which takes `latency.least` to `latency.most` milliseconds.
  ItemId request(ItemId item, const Value& latency);

  // A ref'd handle or a request is active.
  [[nodiscard]] bool isActive() const;
  [[nodiscard]] bool hasCallbacks() const { return loop_.size(kPending) + loop_.size(kClosing) > 0; }
  // Something will wake the next poll as soon as it begins.
  void wake() { woken_ = true; }
  // Runs the entry module in the next poll, as the end of the read of its file.
  void deliverModule(ItemId item) { loop_.enqueue(module_ = item, kPoll); }

  void runPending();
  // `whyNotBlock` is empty if poll may block.
  void poll(std::string_view whyNotBlock);
  void runClosing();

 private:
  enum Flag : unsigned { kWatched = 1, kKeepsAlive = 2, kReady = 4 };
  struct Handle {
    // The library's side of it.
    Value owner;
    SiteId site = 0;
    // A message port, which wakes the loop as the thread pool does.
    bool isPort = false;
    unsigned flags = 0;
    bool registered = false;
    // Since when it has been in the kernel's list of ready descriptors.
    std::optional<Moment> listed{};
    // What shows it among the open handles, and its event in the poll queue.
    ItemId shown = 0;
    ItemId event = 0;

    [[nodiscard]] bool isReady() const { return (flags & kWatched) != 0 && (flags & kReady) != 0; }
  };

  ItemId add(const Value& task, SiteId site = 0);
  Handle* find(std::uint32_t id);
  void update(std::uint32_t id, unsigned flags);
  void close(std::uint32_t id, const Value& task);
  void list(std::uint32_t id);
  void refreshReadyList();
  void block();
  void listPool();
  void queueEvent(Handle& handle, bool isFollowUp = false);
  void deliver(std::uint32_t id);
  void runAsyncHandles();

  Process& process_;
  Loop& loop_;
  Timers& timers_;
  Pool pool_;

  std::map<std::uint32_t, Handle> handles_;
  std::uint32_t lastId_ = 0;
  std::size_t keepingAlive_ = 0;
  // Ids in the order in which they became ready. 0 stands for the one descriptor behind the pool and all ports.
  std::vector<std::uint32_t> ready_;
  bool asyncListed_ = false;
  // Handles that the kernel is told to watch when the next poll begins.
  std::vector<std::uint32_t> unregistered_;
  std::vector<ItemId> answered_;
  std::vector<ItemId> closing_;
  ItemId module_ = 0;
  bool woken_ = false;
  // The last task asked for its handle to be served again.
  bool again_ = false;
};

}  // namespace loopscope::node
