#include "trace/history.h"

#include <algorithm>
#include <bit>

namespace loopscope {
namespace {

// How many rows pass a test that only the first rows do.
template <typename Rows, typename Test>
std::uint32_t leadingRows(const Rows& rows, Test passes) {
  std::uint32_t count = 0;
  for (auto stride = std::bit_floor(static_cast<std::uint32_t>(rows.size())); stride > 0; stride /= 2) {
    if (count + stride <= rows.size() && passes(rows[count + stride - 1])) count += stride;
  }
  return count;
}

// How many rows of a table in step order have `field` at or before a step.
template <typename Rows, typename Row>
std::uint32_t rowsBy(const Rows& rows, Step Row::*field, Step step) {
  return leadingRows(rows, [&](const Row& row) { return row.*field <= step; });
}

template <typename... Tables>
std::size_t bytesOf(const Tables&... tables) {
  return (... + (tables.size() * sizeof(typename Tables::value_type)));
}

}  // namespace

std::vector<History::Frame> History::stackAt(Step step) const {
  std::vector<Frame> stack;
  const Event* event = &trace_.events[step];
  if (event->pushesFrame()) stack.push_back({step, event->subject, siteAt(step)});
  while (event->frame != kNever) {
    const Event& push = trace_.events[event->frame];
    stack.push_back({event->frame, push.subject, event->site});
    event = &push;
  }
  std::reverse(stack.begin(), stack.end());
  return stack;
}

SiteId History::siteAt(Step step) const {
  const Event& event = trace_.events[step];
  if (event.kind < EventKind::Call || event.kind > EventKind::Resume) return event.site;
  const Callee& callee = trace_.callees[event.subject];
  if (callee.suspension != 0 && event.kind >= EventKind::Await) return callee.suspension;
  if (event.site != 0 || callee.kind == FrameKind::Script) return event.site;
  return callee.definition;
}

std::uint32_t History::turnsBy(Step step) const { return rowsBy(trace_.turns, &Turn::started, step) - 1; }

ItemId History::runningAt(Step step) const {
  std::uint32_t turn = turnsBy(step);
  while (trace_.turns[turn].finished < step) turn = trace_.turns[turn].outer;
  return trace_.turns[turn].item;
}

const PhaseChange* History::phaseAt(Step step) const {
  const std::uint32_t count = rowsBy(trace_.phases, &PhaseChange::step, step);
  return count == 0 ? nullptr : &trace_.phases[count - 1];
}

const Paint* History::paintAt(Step step) const {
  const std::uint32_t count = rowsBy(trace_.paints, &Paint::step, step);
  return count == 0 ? nullptr : &trace_.paints[count - 1];
}

std::size_t History::printedAt(Step step) const { return rowsBy(trace_.output, &OutputLine::step, step); }

PromiseId History::lastPromiseAt(Step step) const { return rowsBy(trace_.promises, &Promise::created, step) - 1; }

const Occupancy& History::occupancy(PlaceId place) {
  if (place >= occupancies_.size()) occupancies_.resize(place + 1);
  std::optional<Occupancy>& known = occupancies_[place];
  return known ? *known : known.emplace(trace_, place);
}

bool History::matches(const Event& event, const Query& query) const {
  if ((query.kinds >> static_cast<unsigned>(event.kind) & 1U) != 0) return true;
  if (event.kind == EventKind::Phase && query.iteration) {
    const std::uint32_t before = event.subject == 0 ? 0 : trace_.phases[event.subject - 1].iteration;
    return trace_.phases[event.subject].iteration != before;
  }
  if (event.kind != EventKind::Statement || query.lines.empty()) return false;
  const Site& site = trace_.sites[event.site];
  return site.origin == Origin::Script &&
         std::find(query.lines.begin(), query.lines.end(), trace_.script.line(site.start)) != query.lines.end();
}

std::optional<Step> History::find(std::int64_t from, int direction, const Query& query) const {
  const std::int64_t steps = trace_.steps();
  for (std::int64_t step = std::clamp<std::int64_t>(from, -1, steps) + direction; step >= 0 && step < steps;
       step += direction) {
    if (matches(trace_.events[static_cast<Step>(step)], query)) return static_cast<Step>(step);
  }
  return std::nullopt;
}

Step History::stepAtTime(Nanos time) const {
  return std::max(1U, leadingRows(trace_.events, [&](const Event& event) { return event.time <= time; })) - 1;
}

std::vector<StayId> History::staysOf(ItemId item) const {
  std::vector<StayId> stays;
  for (StayId stay = trace_.items[item].lastStay; stay != 0; stay = trace_.stays[stay].previous) stays.push_back(stay);
  std::reverse(stays.begin(), stays.end());
  return stays;
}

std::uint32_t History::turnOf(ItemId item) const {
  const std::uint32_t turn = turnsBy(trace_.items[item].ended);
  return trace_.turns[turn].item == item ? turn : 0;
}

ItemId History::parentOf(ItemId item) const {
  const Item& row = trace_.items[item];
  // An item that never waited is made at its own start.
  if (row.step == row.ended) return trace_.turns[trace_.turns[turnOf(item)].outer].item;
  return runningAt(row.step);
}

ItemId History::causeOf(ItemId item) const {
  const std::vector<StayId> stays = staysOf(item);
  const ItemId queuer = stays.empty() ? 0 : runningAt(trace_.stays[stays.front()].entered);
  return queuer != 0 ? queuer : parentOf(item);
}

std::span<const ItemId> History::reactionsBetween(Step from, Step to) const {
  const std::vector<ItemId>& all = trace_.reactions;
  const auto first =
      std::partition_point(all.begin(), all.end(), [&](ItemId id) { return trace_.items[id].step < from; });
  return {first, std::partition_point(first, all.end(), [&](ItemId id) { return trace_.items[id].step <= to; })};
}

std::size_t History::bytes() const {
  const Trace& t = trace_;
  return t.texts.bytes() + bytesOf(t.sites, t.callees, t.events, t.items, t.timings, t.stays, t.turns, t.promises,
                                   t.reactions, t.phases, t.notes, t.output, t.paints);
}

}  // namespace loopscope
