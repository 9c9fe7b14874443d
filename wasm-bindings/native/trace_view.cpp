#include "trace_view.h"

#include <algorithm>

#include "trace/timeline.h"

namespace loopscope::bindings {
namespace {

constexpr auto kEventKinds = std::to_array<Literal>({
    "statement",
    "call",
    "return",
    "throw",
    "suspend",
    "suspend",
    "resume",
    "fold",
    "wait",
    "enqueue",
    "cancel",
    "start",
    "finish",
    "phase",
    "idle",
    "note",
    "promise-created",
    "promise-locked",
    "promise-fulfilled",
    "promise-rejected",
    "reaction-added",
    "output",
    "paint",
    "end",
});
static_assert(kEventKinds.size() == static_cast<std::size_t>(EventKind::End) + 1);
constexpr auto kFrameKinds = std::to_array<Literal>({"script", "function", "async", "generator", "native"});
constexpr auto kReasons =
    std::to_array<Literal>({"idle", "exit", "uncaught", "syntax-error", "unsupported", "limit", "library"});
constexpr auto kEndless = std::to_array<Literal>({"", "code", "microtasks", "tasks"});

}  // namespace

val TraceView::range(SiteId site) {
  const Site& row = trace_->sites[site];
  if (row.origin == Origin::None) return val::undefined();
  val& known = ranges_[site];
  if (known.isUndefined()) {
    const SourceMap& source = trace_->source(row.origin);
    const SourceMap::Position start = source.position(row.start);
    known = Record()
                .text("source", row.origin == Origin::Html && !trace_->isPage ? "html" : "script")
                .number("start", start.offset)
                .number("end", source.utf16Offset(row.end))
                .number("line", start.line)
                .number("column", start.column);
  }
  return known;
}

std::string_view TraceView::frameName(CalleeId callee) const {
  const std::string_view name = text(trace_->callees[callee].name);
  return name.empty() ? "(anonymous)" : name;
}

Record TraceView::itemRecord(ItemId id) {
  const Item& row = trace_->items[id];
  const Callee& callee = trace_->callees[row.callee];
  Record record;
  record.number("id", id)
      .text("kind", text(row.kind))
      .text("name", text(callee.name))
      .text("detail", text(row.detail))
      .set("range", range(row.site))
      .set("callback", range(callee.suspension != 0 ? callee.suspension : callee.definition))
      .number("step", std::min(row.step, trace_->steps() - 1))
      .optionalId("parent", history_.parentOf(id))
      .optionalId("promise", row.promise);
  if (row.timing != 0) {
    const Timing& timing = trace_->timings[row.timing];
    record.number("delay", milliseconds(timing.delay)).number("due", milliseconds(timing.due));
  }
  return record;
}

val TraceView::end() {
  const End& end = trace_->end;
  Record record;
  record.name("reason", end.reason, kReasons)
      .optionalText("message", end.message)
      .optionalText("subject", end.subject)
      .set("range", range(end.site))
      .optionalText("endless", kEndless[static_cast<std::size_t>(end.endless)].text)
      .set("starved", item(end.starved));
  if (end.exitCode) record.number("exitCode", *end.exitCode);
  return record;
}

val TraceView::summary() {
  const auto hint = [&](const Hint& row) -> val {
    return Record().text("code", row.code).text("subject", row.subject).set("range", range(row.site));
  };
  return Record()
      .set("end", end())
      .set("hints", listOf(trace_->hints, hint))
      .text("pageText", trace_->pageText)
      .flag("module", trace_->isModule)
      .flag("misfit", choices_.misfit)
      .set("schedule", listOf(choices_.schedule, [](std::uint32_t answer) { return val(answer); }))
      .number("steps", trace_->steps())
      .number("items", static_cast<double>(trace_->items.size()))
      .number("duration", timeAt(trace_->steps() - 1))
      .number("traceBytes", static_cast<double>(history_.bytes()));
}

// Output can be long, so it crosses in bulk: all text at once, and for each line its level, step, printer, range and
// the end of its text.
val TraceView::output() {
  std::string all;
  std::vector<std::uint32_t> columns;
  const val printers = val::object();
  const val ranges = val::object();
  const OutputLine* previous = nullptr;
  for (const OutputLine& line : trace_->output) {
    all += text(line.text);
    columns.insert(columns.end(), {static_cast<std::uint32_t>(line.level), line.step, line.via, line.site,
                                   static_cast<std::uint32_t>(all.size())});
    if (previous == nullptr || previous->via != line.via) val(printers).set(line.via, std::string(text(line.via)));
    if (previous == nullptr || previous->site != line.site) val(ranges).set(line.site, range(line.site));
    previous = &line;
  }
  const auto copy = [](const auto& table) {
    return val(emscripten::typed_memory_view(table.size(), table.data())).template call<val>("slice");
  };
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(all.data()), all.size());
  return Record()
      .set("bytes", copy(bytes))
      .set("columns", copy(columns))
      .set("printers", printers)
      .set("ranges", ranges);
}

val TraceView::placesUsed() {
  std::vector<bool> used(host_.places.size());
  for (const Stay& stay : trace_->stays) {
    if (stay.place != kNowhere) used[stay.place] = true;
  }
  List names;
  for (std::size_t place = 0; place < used.size(); ++place) {
    if (used[place]) names.add(val(std::string(host_.places[place].id)));
  }
  return names;
}

val TraceView::event(Step step) {
  const Event& event = trace_->events[step];
  const std::uint32_t subject = event.subject;
  Record record;
  record.number("step", step)
      .name("kind", event.kind, kEventKinds)
      .number("time", timeAt(step))
      .set("range", range(history_.siteAt(step)))
      .optionalId("cause", history_.runningAt(step));
  switch (event.kind) {
    case EventKind::Await:
    case EventKind::Yield:
      record.text("by", event.kind == EventKind::Await ? "await" : "yield");
      [[fallthrough]];
    case EventKind::Call:
    case EventKind::Return:
    case EventKind::Throw:
    case EventKind::Resume:
      return record.text("name", frameName(subject)).name("frameKind", trace_->callees[subject].kind, kFrameKinds);
    case EventKind::Fold:
      return record.number("amount", subject);
    case EventKind::Wait:
    case EventKind::Enqueue: {
      const Stay& stay = trace_->stays[subject];
      return record.set("item", item(stay.item))
          .text("to", placeName(stay.place))
          .optionalText("from", placeName(trace_->stays[stay.previous].place));
    }
    case EventKind::Cancel:
    case EventKind::Start:
      record.optionalText("from", placeName(trace_->stays[trace_->items[subject].lastStay].place));
      [[fallthrough]];
    case EventKind::Finish:
      return record.set("item", item(subject));
    case EventKind::ReactionAdded:
      return record.set("item", item(subject)).number("promise", trace_->items[subject].promise);
    case EventKind::Phase:
      return record.text("name", text(trace_->phases[subject].name));
    case EventKind::Idle:
    case EventKind::Note: {
      const Note& note = trace_->notes[subject];
      if (note.amount) record.number("amount", *note.amount);
      return record.optionalText("rule", text(note.rule))
          .optionalText("text", text(note.text))
          .set("item", item(note.item));
    }
    case EventKind::PromiseFulfilled:
    case EventKind::PromiseRejected:
      record.text("text", text(trace_->promises[subject].value));
      [[fallthrough]];
    case EventKind::PromiseCreated:
    case EventKind::PromiseLocked:
      return record.number("promise", subject);
    case EventKind::Output:
      return record.text("text", text(trace_->output[subject].text));
    default:
      return record;
  }
}

val TraceView::events(Step from, Step to) {
  List list;
  for (Step step = from; step < to; ++step) list.add(event(step));
  return list;
}

val TraceView::waitingAt(Step step, std::size_t maxItems) {
  const auto due = [&](StayId stay) {
    const std::uint32_t timing = trace_->items[trace_->stays[stay].item].timing;
    return timing != 0 ? trace_->timings[timing].due : INT64_MAX;
  };
  std::vector<std::pair<Nanos, StayId>> waiting;
  for (PlaceId place = 0; place < static_cast<PlaceId>(host_.places.size()); ++place) {
    if (host_.places[place].role != Place::Role::Waiting) continue;
    const std::size_t before = waiting.size();
    for (const StayId stay : history_.occupancy(place).at(step, SIZE_MAX)) waiting.emplace_back(due(stay), stay);
    const std::size_t kept = before + std::min(maxItems, waiting.size() - before);
    std::partial_sort(waiting.begin() + static_cast<std::ptrdiff_t>(before),
                      waiting.begin() + static_cast<std::ptrdiff_t>(kept), waiting.end());
    waiting.resize(kept);
  }
  std::partial_sort(waiting.begin(), waiting.end(), waiting.end());
  return listOf(waiting, [&](const auto& entry) -> val {
    const Stay& stay = trace_->stays[entry.second];
    return itemRecord(stay.item).text("place", placeName(stay.place));
  });
}

val TraceView::stateAt(Step step, std::uint32_t maxItems) {
  const auto frame = [&](const History::Frame& row) -> val {
    const Callee& callee = trace_->callees[row.callee];
    return Record()
        .number("id", row.pushed)
        .text("name", frameName(row.callee))
        .name("kind", callee.kind, kFrameKinds)
        .set("range", range(row.site))
        .set("definition", range(callee.definition));
  };
  val queues = val::object();
  val counts = val::object();
  for (PlaceId place = 0; place < static_cast<PlaceId>(host_.places.size()); ++place) {
    const val name{std::string(placeName(place))};
    const Occupancy& occupancy = history_.occupancy(place);
    counts.set(name, occupancy.count(step));
    if (host_.places[place].role == Place::Role::Waiting) continue;
    queues.set(name, listOf(occupancy.at(step, maxItems), [&](StayId stay) { return item(trace_->stays[stay].item); }));
  }
  const PhaseChange* phase = history_.phaseAt(step);
  const Paint* paint = history_.paintAt(step);
  return Record()
      .number("step", step)
      .set("event", event(step))
      .set("stack", listOf(history_.stackAt(step), frame))
      .set("queues", queues)
      .set("waiting", waitingAt(step, maxItems))
      .set("counts", counts)
      .set("running", item(history_.runningAt(step)))
      .text("phase", phase != nullptr ? text(phase->name) : "main")
      .number("iteration", phase != nullptr ? phase->iteration : 0)
      .number("time", timeAt(step))
      .number("printed", static_cast<double>(history_.printedAt(step)))
      .optionalStep("paint", paint != nullptr ? paint->step : kNever)
      .set("range", range(history_.siteAt(step)));
}

val TraceView::findStep(double from, int direction, const val& query) const {
  History::Query wanted{0, emscripten::vecFromJSArray<std::uint32_t>(query["lines"]), query["iteration"].as<bool>()};
  for (std::uint32_t kind = 0; kind < kEventKinds.size(); ++kind) {
    if (query["kinds"].call<val>("includes", literal(kEventKinds[kind])).isTrue()) wanted.kinds |= 1U << kind;
  }
  const std::optional<Step> found = history_.find(static_cast<std::int64_t>(from), direction, wanted);
  return found ? val(*found) : val::undefined();
}

Step TraceView::stepAtTime(double time) const {
  const double last = timeAt(trace_->steps() - 1);
  return history_.stepAtTime(std::llround(std::clamp(time, 0.0, last) * kMillisecond));
}

val TraceView::itemHistory(ItemId id) {
  constexpr std::uint32_t kMostListed = 20;
  const Item& row = trace_->items[id];
  const Stay& lastStay = trace_->stays[row.lastStay];
  const std::uint32_t turn = history_.turnOf(id);
  const auto stay = [&](StayId index) -> val {
    const Stay& span = trace_->stays[index];
    Record record;
    record.text("place", placeName(span.place))
        .number("enteredStep", span.entered)
        .number("enteredTime", timeAt(span.entered));
    return span.left == kNever ? record : record.number("leftStep", span.left).number("leftTime", timeAt(span.left));
  };
  // What was running when it was queued has to finish first, and so counts too.
  std::vector<ItemId> behind;
  std::uint32_t behindCount = 0;
  if (lastStay.place != kNowhere && host_.places[lastStay.place].role != Place::Role::Waiting) {
    const std::uint32_t first = history_.turnsBy(lastStay.entered) + 1;
    const std::uint32_t after = history_.turnsBy(std::min(lastStay.left - 1, trace_->steps() - 1)) + 1;
    const ItemId interrupted = history_.runningAt(lastStay.entered);
    if (interrupted != 0 && after - first < kMostListed) behind.push_back(interrupted);
    for (std::uint32_t other = after - std::min(after - first, kMostListed); other < after; ++other) {
      behind.push_back(trace_->turns[other].item);
    }
    behindCount = after - first + (interrupted != 0 ? 1 : 0);
  }
  return itemRecord(id)
      .set("stays", listOf(history_.staysOf(id), stay))
      .optionalStep(turn != 0 ? Literal("startedStep") : Literal("cancelledStep"), row.ended)
      .optionalStep("finishedStep", trace_->turns[turn].finished)
      .set("waitedBehind", listOf(behind, [&](ItemId other) { return item(other); }))
      .number("waitedBehindCount", behindCount);
}

val TraceView::causesOf(Step step, std::uint32_t max) {
  List chain;
  for (ItemId id = history_.runningAt(step); id != 0 && max-- > 0; id = history_.causeOf(id))
    chain.add(itemHistory(id));
  return chain;
}

val TraceView::promisesAt(Step step, std::uint32_t max) {
  const PromiseId last = history_.lastPromiseAt(step);
  const PromiseId first = last - std::min(last, max) + 1;
  std::vector<List> reactions(last + 1 - first);
  for (const ItemId id : history_.reactionsBetween(first <= last ? trace_->promises[first].created : kNever, step)) {
    const PromiseId promise = trace_->items[id].promise;
    if (promise >= first && trace_->promises[promise].settled > step) reactions[promise - first].add(item(id));
  }
  List promises;
  for (PromiseId id = first; id <= last; ++id) {
    const Promise& row = trace_->promises[id];
    Record record;
    record.number("id", id)
        .text("state", "pending")
        .set("range", range(trace_->events[row.created].site))
        .number("createdStep", row.created)
        .optionalId("source", row.source)
        .optionalId("follows", row.locked <= step ? row.follows : 0)
        .set("reactions", reactions[id - first]);
    if (row.settled <= step) {
      const bool rejected = trace_->events[row.settled].kind == EventKind::PromiseRejected;
      record.text("state", rejected ? "rejected" : "fulfilled")
          .text("value", text(row.value))
          .number("settledStep", row.settled);
    }
    promises.add(record);
  }
  return promises;
}

val TraceView::timeline(Step from, Step to, std::uint32_t maxSpans) {
  return listOf(loopscope::timeline(*trace_, from, to, maxSpans), [&](const Span& span) -> val {
    const bool waiting = !span.running && host_.places[span.place].role == Place::Role::Waiting;
    const std::string_view outsideTurn = waiting ? "waiting" : "queued";
    return Record()
        .text("place", placeName(span.place))
        .text("state", span.running ? "running" : outsideTurn)
        .set("item", item(span.item))
        .number("startStep", span.start)
        .number("endStep", span.end)
        .number("startTime", timeAt(span.start))
        .number("endTime", timeAt(span.end))
        .number("count", span.count);
  });
}

val TraceView::paintAt(Step step) const {
  const Paint* paint = history_.paintAt(step);
  return paint != nullptr ? val(std::string(text(paint->markup))) : val::undefined();
}

val TraceView::decisions() {
  return listOf(choices_.decisions, [&](const Decision& decision) -> val {
    std::vector<ItemId> items = decision.items;
    std::erase(items, 0);
    Record record;
    record.text("topic", decision.topic)
        .number("step", std::min(decision.step, trace_->steps() - 1))
        .number("answer", decision.answer)
        .number("alternatives", decision.alternatives)
        .set("items", listOf(items, [&](ItemId id) { return item(id); }));
    return decision.outcome ? record.flag("outcome", *decision.outcome) : record;
  });
}

}  // namespace loopscope::bindings
