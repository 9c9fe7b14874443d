#include "loop/loop.h"

#include <algorithm>

#include "loop/read_ahead.h"

namespace loopscope {
namespace {

constexpr Nanos kTurnCost = 500;

}  // namespace

Loop::Loop(Trace& trace, Choices& choices, const HostDescription& host, const Limits& limits, Window window,
           Watchdog watchdog)
    : trace_(trace),
      choices_(choices),
      host_(host),
      limits_(limits),
      watchdog_(std::move(watchdog)),
      clock_(trace, choices, window),
      recorder_(trace, clock_.shown(), {limits.loopTurns, limits.steps / 2}),
      places_(host.places.size()) {}

ItemId Loop::describe(const ItemInfo& info) {
  if (context != 0) setContext(static_cast<ItemId>(trace_.items.size()), context);
  return append(trace_.items, {.kind = trace_.texts.intern(info.kind),
                               .detail = trace_.texts.intern(info.detail),
                               .callee = info.callee,
                               .site = info.site != 0 ? info.site : recorder_.site(),
                               .promise = info.promise,
                               .step = recorder_.prepare()});
}

void Loop::activate(ItemId item, Work work, Reads reads) {
  if (freeSlots_.empty()) freeSlots_.push_back(append(slots_, {}));
  if (item >= slotOf_.size()) slotOf_.resize(2 * std::size_t{item});
  slotOf_[item] = freeSlots_.back();
  freeSlots_.pop_back();
  Slot& slot = slots_[slotOf_[item]];
  slot.item = item;
  slot.tag = 0;
  slot.reads = reads;
  slot.work = std::move(work);
}

ItemId Loop::add(const ItemInfo& info, Work work, Reads reads) {
  const ItemId item = describe(info);
  activate(item, std::move(work), reads);
  return item;
}

void Loop::enter(ItemId item, PlaceId place, EventKind kind) {
  const Step step = recorder_.prepare();
  leave(item, step);
  const std::uint32_t index = slotOf_[item];
  Occupants& occupants = places_[place];
  slots_[index].place = place;
  slots_[index].previous = occupants.back;
  slots_[index].next = 0;
  (occupants.back != 0 ? slots_[occupants.back].next : occupants.front) = index;
  occupants.back = index;
  ++occupants.size;

  Item& row = trace_.items[item];
  row.lastStay = append(trace_.stays, {.item = item, .previous = row.lastStay, .entered = step, .place = place});
  recorder_.mark(kind, row.lastStay, row.site);
}

void Loop::leave(ItemId item, Step step) {
  Slot& slot = slots_[slotOf_[item]];
  if (slot.place == kNowhere) return;
  Occupants& occupants = places_[slot.place];
  (slot.previous != 0 ? slots_[slot.previous].next : occupants.front) = slot.next;
  (slot.next != 0 ? slots_[slot.next].previous : occupants.back) = slot.previous;
  --occupants.size;
  if (slot.wait != 0) occupants.waits.remove(std::exchange(slot.wait, 0));
  slot.place = kNowhere;
  if (!stopped_) trace_.stays[trace_.items[item].lastStay].left = step;
}

Work Loop::retire(ItemId item, Step step) {
  leave(item, step);
  if (!stopped_) trace_.items[item].ended = step;
  const std::uint32_t index = std::exchange(slotOf_[item], 0);
  freeSlots_.push_back(index);
  return std::exchange(slots_[index].work, nullptr);
}

void Loop::enqueue(ItemId item, PlaceId queue) {
  if (queue == kMicrotasks && beforeMicrotask) beforeMicrotask();
  if (isLive(item)) enter(item, queue, EventKind::Enqueue);
}

ItemId Loop::post(PlaceId queue, const ItemInfo& info, Work work) {
  const ItemId item = add(info, std::move(work));
  enqueue(item, queue);
  return item;
}

void Loop::hold(ItemId item, PlaceId place, std::optional<Nanos> due, std::optional<Nanos> delay) {
  if (!isLive(item)) return;
  if (due)
    trace_.items[item].timing =
        append(trace_.timings, {delay.value_or(std::max<Nanos>(0, *due - clock_.shown())), *due});
  enter(item, place, EventKind::Wait);
}

void Loop::wait(ItemId item, PlaceId place, const Moment& end, Waits::OnEnd onEnd) {
  if (!isLive(item)) return;
  hold(item, place, end.shown);
  slots_[slotOf_[item]].wait = places_[place].waits.add(item, entryOrder(item), end, std::move(onEnd));
}

void Loop::cancel(ItemId item) {
  if (!isLive(item)) return;
  retire(item, recorder_.prepare());
  recorder_.mark(EventKind::Cancel, item, trace_.items[item].site);
}

void Loop::run(ItemId item) {
  if (trace_.turns.size() > limits_.callbacks) stopAtLimit("callbacks");
  if (!isLive(item) || !operate()) return;
  const PlaceId place = placeOf(item);
  const bool isMicrotask = place != kNowhere && host_.places[place].role == Place::Role::Microtask;
  microtasksInARow_ = isMicrotask ? microtasksInARow_ + 1 : 0;
  operationsAtTurnStart_ = operations();

  const Step step = recorder_.prepare();
  const Work work = retire(item, step);
  turn_ = append(trace_.turns, {.item = item, .outer = turn_, .started = step});
  const Item& row = trace_.items[item];
  const Callee callee = trace_.callees[row.callee];
  const SiteId code = callee.suspension != 0 ? callee.suspension : callee.definition;
  recorder_.mark(EventKind::Start, item, code != 0 ? code : row.site);
  const std::uint32_t outerContext = std::exchange(context, contextOf(item));
  if (work) work();
  context = outerContext;
  if (stopped_) return;
  clock_.advance(kTurnCost);
  trace_.turns[turn_].finished = recorder_.prepare();
  recorder_.mark(EventKind::Finish, item);
  turn_ = trace_.turns[turn_].outer;
}

bool Loop::runNext(PlaceId queue) {
  const ItemId item = front(queue);
  if (item != 0) run(item);
  return item != 0 && !stopped_;
}

std::vector<Clock::Contender> Loop::contenders(Places places) const {
  std::vector<Clock::Contender> found;
  if (stopped_) return found;
  for (const PlaceId place : places) {
    const Waits& waits = places_[place].waits;
    choices_.open ? waits.addContenders(found) : waits.addEarliest(found);
  }
  return found;
}

void Loop::release(ItemId item) {
  Slot& slot = slots_[slotOf_[item]];
  if (slot.wait == 0) return;
  Waits& waits = places_[slot.place].waits;
  if (const std::vector<ItemId> soon = waits.nextBatch(); !soon.empty()) prepareToRun(soon);
  waits.remove(std::exchange(slot.wait, 0))(item);
}

// Waits end in another order than they lie in memory.
void Loop::prepareToRun(const std::vector<ItemId>& items) const {
  readAhead(items, [this](ItemId item) { return std::array<const void*, 1>{&slotOf_[item]}; });
  readAhead(items, [this](ItemId item) {
    const Slot& slot = slots_[slotOf_[item]];
    const Item& row = trace_.items[item];
    return std::array<const void*, 4>{&slot, &slot.work, &row, &row.ended};
  });
  readAhead(items, [this](ItemId item) {
    const Slot& slot = slots_[slotOf_[item]];
    return std::array<const void*, 5>{&slots_[slot.previous], &slots_[slot.next], &trace_.stays[entryOrder(item)],
                                      slot.reads[0], slot.reads[1]};
  });
}

bool Loop::releaseNext(Places places) {
  const std::vector<Clock::Contender> waits = contenders(places);
  if (waits.empty()) return false;
  const std::optional<std::size_t> ended = clock_.firstPassed(waits, clock_.now());
  if (ended) release(waits[*ended].item);
  return ended.has_value();
}

bool Loop::sleep(Places places) {
  const std::vector<Clock::Contender> waits = contenders(places);
  if (waits.empty()) return false;
  const Clock::Contender& winner = waits[clock_.first(waits)];
  idleUntil(winner.moment, winner.item);
  if (!stopped_) release(winner.item);
  return !stopped_;
}

void Loop::idleUntil(const Moment& moment, ItemId awaited) {
  if (moment.shown > limits_.time) stopAtLimit("time");
  if (!operate()) return;
  const Nanos before = clock_.shown();
  clock_.sleepUntil(moment);
  if (clock_.shown() == before) return;
  const double slept = static_cast<double>(clock_.shown() - before) / kMillisecond;
  recorder_.mark(EventKind::Idle, append(trace_.notes, {.item = awaited, .amount = slept}));
}

std::uint32_t Loop::choose(std::string_view topic, std::uint32_t alternatives, std::vector<ItemId> items) {
  if (!choices_.open || alternatives < 2 || stopped_) return 0;
  return choices_.decide({std::string(topic), trace_.steps(), 0, alternatives, std::move(items)}).answer;
}

void Loop::enterPhase(std::string_view phase) {
  const TextId name = trace_.texts.intern(phase);
  const bool unchanged =
      !trace_.phases.empty() && trace_.phases.back().name == name && trace_.phases.back().iteration == iteration_;
  if (unchanged || !operate()) return;
  recorder_.mark(EventKind::Phase, append(trace_.phases, {recorder_.prepare(), name, iteration_}));
}

void Loop::note(const NoteInfo& info) {
  const Note row{trace_.texts.intern(info.rule), trace_.texts.intern(info.text), info.item, info.amount};
  recorder_.mark(EventKind::Note, append(trace_.notes, row), trace_.items[info.item].site);
}

void Loop::print(Level level, std::string_view given, std::string_view via, SiteId site) {
  std::string text(given);
  // Half of a surrogate pair prints as one replacement character, which is as long.
  for (auto at = text.find('\xED'); at != std::string::npos; at = text.find('\xED', at + 1)) {
    if (static_cast<unsigned char>(text[at + 1]) >= 0xA0U) text.replace(at, 3, "\uFFFD");
  }
  if (beforePrint) beforePrint(level, text);
  outputBytes_ += text.size();
  if (trace_.output.size() >= limits_.outputLines) stopAtLimit("outputLines");
  if (outputBytes_ > limits_.outputBytes) stopAtLimit("outputBytes");
  if (stopped_) return;
  if (site == 0) site = recorder_.site();
  const OutputLine line{level, trace_.texts.add(text), trace_.texts.intern(via), site, recorder_.prepare()};
  recorder_.mark(EventKind::Output, append(trace_.output, line), site);
}

void Loop::paint(std::string_view markup) {
  if (!trace_.paints.empty() && trace_.texts[trace_.paints.back().markup] == markup) return;
  outputBytes_ += markup.size();
  if (outputBytes_ > limits_.outputBytes) stopAtLimit("outputBytes");
  if (stopped_) return;
  recorder_.mark(EventKind::Paint, append(trace_.paints, {recorder_.prepare(), trace_.texts.add(markup)}));
}

void Loop::hint(std::string code, std::string subject) {
  constexpr std::size_t kMostHints = 32;
  const auto same = [&](const Hint& hint) { return hint.code == code && hint.subject == subject; };
  if (trace_.hints.size() == kMostHints || std::any_of(trace_.hints.begin(), trace_.hints.end(), same)) return;
  trace_.hints.push_back({std::move(code), std::move(subject), recorder_.site()});
}

void Loop::clear() {
  slotOf_.clear();
  slots_.clear();
  places_.clear();
}

}  // namespace loopscope
