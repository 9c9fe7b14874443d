#include "trace_view.h"

#include <algorithm>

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

}  // namespace loopscope::bindings
