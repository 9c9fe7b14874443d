// The part of Loop that ends a run, and says what kept it going.
#include <algorithm>

#include "loop/loop.h"

namespace loopscope {
namespace {

constexpr std::uint64_t kOperationsBetweenChecks = 2048;
// A chain this long is the cause, whatever limit it ran into.
constexpr std::uint32_t kLongChain = 100;

}  // namespace

bool Loop::checkLimits() {
  if (stopped_) {
    fuel_ = 0;
    return false;
  }
  const std::uint64_t done = operations();
  if (!pendingLimit_.empty()) stopAtLimit(std::string(pendingLimit_));
  if (done > limits_.operations) stopAtLimit("operations");
  if (trace_.steps() >= limits_.steps) stopAtLimit("steps");
  if (clock_.shown() > limits_.time) stopAtLimit("time");
  if (watchdog_) {
    if (std::string limit = watchdog_(done, trace_.steps(), clock_.shown()); !limit.empty()) stopAtLimit(limit);
  }
  if (stopped_) return false;
  // Extra calls leave the fuel alone, so that they never move the step at which a limit is met.
  if (fuel_ <= 0) {
    const std::uint64_t stepsLeft = (limits_.steps - trace_.steps()) / 4;
    fuel_ = static_cast<std::int32_t>(std::min({kOperationsBetweenChecks, limits_.operations - done, stepsLeft}) + 1);
    refuelledTo_ = done + static_cast<std::uint64_t>(fuel_);
  }
  return true;
}

void Loop::stopSoon(std::string_view limit) {
  pendingLimit_ = limit;
  refuelledTo_ = operations();
  fuel_ = 0;
}

ItemId Loop::firstStarved() const {
  for (const Place::Role role : {Place::Role::Task, Place::Role::Waiting, Place::Role::Microtask}) {
    for (std::size_t place = 0; place < places_.size(); ++place) {
      if (host_.places[place].role != role) continue;
      for (ItemId item = front(static_cast<PlaceId>(place)); item != 0; item = next(item)) {
        if (trace_.items[item].site != 0) return item;
      }
    }
  }
  return 0;
}

void Loop::stopAtLimit(std::string name) {
  if (stopped_) return;
  End end{.reason = End::Reason::Limit, .subject = std::move(name)};
  const bool inLongTurn = turn_ != 0 && 2 * (operations() - operationsAtTurnStart_) > operations();
  if (inLongTurn || (turn_ != 0 && trace_.turns.size() < kLongChain)) {
    end.endless = End::Endless::Code;
  } else if (microtasksInARow_ >= kLongChain && 2 * std::size_t{microtasksInARow_} > trace_.turns.size()) {
    end.endless = End::Endless::Microtasks;
  } else if (trace_.turns.size() >= kLongChain) {
    end.endless = End::Endless::Tasks;
  }
  if (end.endless == End::Endless::Code || end.endless == End::Endless::Microtasks) end.starved = firstStarved();
  if (end.endless != End::Endless::Nothing && recorder_.site() == 0)
    end.site = trace_.items[trace_.turns.back().item].site;
  stop(std::move(end));
}

void Loop::stop(End end) {
  if (stopped_) return;
  stopped_ = true;
  fuel_ = 0;
  if (end.site == 0) end.site = recorder_.site();
  trace_.end = std::move(end);
  recorder_.seal(trace_.end.site);
}

}  // namespace loopscope
