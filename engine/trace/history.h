#pragma once

#include <optional>
#include <span>
#include <vector>

#include "trace/occupancy.h"
#include "trace/trace.h"

namespace loopscope {

// Questions about a finished trace.
class History {
 public:
  struct Frame {
    Step pushed;
    CalleeId callee;
    SiteId site;
  };
  struct Query {
    // A bit for each EventKind.
    std::uint32_t kinds = 0;
    std::vector<std::uint32_t> lines{};
    bool iteration = false;
  };

  explicit History(const Trace& trace) : trace_(trace) {}

  // Outermost first.
  [[nodiscard]] std::vector<Frame> stackAt(Step step) const;
  // The code that a step is about.
  [[nodiscard]] SiteId siteAt(Step step) const;
  [[nodiscard]] ItemId runningAt(Step step) const;
  [[nodiscard]] const PhaseChange* phaseAt(Step step) const;
  [[nodiscard]] const Paint* paintAt(Step step) const;
  [[nodiscard]] std::size_t printedAt(Step step) const;
  [[nodiscard]] PromiseId lastPromiseAt(Step step) const;
  [[nodiscard]] const Occupancy& occupancy(PlaceId place);

  [[nodiscard]] std::optional<Step> find(std::int64_t from, int direction, const Query& query) const;
  [[nodiscard]] Step stepAtTime(Nanos time) const;

  // Oldest first.
  [[nodiscard]] std::vector<StayId> staysOf(ItemId item) const;
  // The index of the item's turn, or 0 if it never ran.
  [[nodiscard]] std::uint32_t turnOf(ItemId item) const;
  // How many turns started at or before a step, which is also the index of the last of them.
  [[nodiscard]] std::uint32_t turnsBy(Step step) const;
  // What was running when the item was made.
  [[nodiscard]] ItemId parentOf(ItemId item) const;
  // What was running when the item first waited or was queued.
  [[nodiscard]] ItemId causeOf(ItemId item) const;

  // The reactions that were added from the step `from` to the step `to`.
  [[nodiscard]] std::span<const ItemId> reactionsBetween(Step from, Step to) const;

  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] bool matches(const Event& event, const Query& query) const;

  const Trace& trace_;
  std::vector<std::optional<Occupancy>> occupancies_;
};

}  // namespace loopscope
