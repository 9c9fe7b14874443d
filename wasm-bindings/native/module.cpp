// The WebAssembly module's exports. wasm-bindings/native.ts declares their types.
#include <emscripten/bind.h>

#include <algorithm>

#include "explore/explorer.h"
#include "trace_view.h"

namespace loopscope::bindings {
namespace {

constexpr auto kRoles = std::to_array<Literal>({"microtask", "task", "waiting"});
constexpr std::array<std::pair<Literal, std::uint64_t Limits::*>, 8> kCountedLimits{{
    {"steps", &Limits::steps},
    {"operations", &Limits::operations},
    {"callbacks", &Limits::callbacks},
    {"heapBytes", &Limits::heapBytes},
    {"outputLines", &Limits::outputLines},
    {"outputBytes", &Limits::outputBytes},
    {"callDepth", &Limits::callDepth},
    {"loopTurns", &Limits::loopTurns},
}};

Nanos nanos(const val& milliseconds) { return std::llround(milliseconds.as<double>() * kMillisecond); }

Request requestOf(const val& given) {
  Request request{given[literal("script")].as<std::string>(), given[literal("html")].as<std::string>()};
  if (!given[literal("module")].isUndefined()) request.isModule = given[literal("module")].isTrue();
  request.isPage = given[literal("isPage")].isTrue();
  request.settings = given[literal("settings")].as<std::string>();
  request.seed = static_cast<std::uint64_t>(static_cast<std::int64_t>(given[literal("seed")].as<double>()));
  const val limits = given[literal("limits")];
  for (const auto& [name, field] : kCountedLimits) {
    request.limits.*field = static_cast<std::uint64_t>(limits[literal(name)].as<double>());
  }
  request.limits.time = nanos(limits[literal("time")]);
  request.window = {nanos(given[literal("window")][literal("lateness")]),
                    nanos(given[literal("window")][literal("io")])};
  return request;
}

Choices choicesOf(const val& given, bool everyChoice) {
  return {emscripten::vecFromJSArray<std::uint32_t>(given[literal("schedule")]), everyChoice};
}

// See wasm-bindings/stacks.ts.
js::Stack stackOf(const val& given) {
  // Frames take less here than they do on a Worker's stack.
  using Room = std::array<std::byte, std::size_t{512} << 10U>;
  const auto callOnNew = [call = given[literal("callOnNew")], room = std::make_shared_for_overwrite<Room>()](
                             void (*work)(void*), void* data) {
    const auto address = [](auto* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
    call(address(work), address(data), address(room->data()), address(room->data() + room->size()));
  };
  return {given[literal("bytes")].as<std::size_t>(), given[literal("callBytes")].as<std::size_t>(), callOnNew};
}

val describe(const HostEntry& entry) {
  const HostDescription& host = entry.description;
  const auto place = [](const Place& row) -> val {
    return Record()
        .text("id", row.id)
        .text("label", row.label)
        .name("role", row.role, kRoles)
        .flag("primary", row.primary)
        .optionalText("phase", row.phase)
        .optionalId("capacity", static_cast<std::uint32_t>(row.capacity));
  };
  const auto phase = [](const Phase& row) -> val { return Record().text("id", row.id).text("label", row.label); };
  return Record()
      .text("id", host.id)
      .text("label", host.label)
      .text("family", host.family)
      .set("places", listOf(host.places, place))
      .set("phases", listOf(host.phases, phase));
}

class Core {
 public:
  explicit Core(const val& stack) : stack_(stackOf(stack)) {}

  [[nodiscard]] val hosts() const { return listOf(hosts_, describe); }

  [[nodiscard]] val defaults() const {
    const Request request;
    Record limits;
    for (const auto& [name, field] : kCountedLimits) limits.number(name, static_cast<double>(request.limits.*field));
    return Record()
        .set("limits", limits.number("time", milliseconds(request.limits.time)))
        .set("window", Record()
                           .number("lateness", milliseconds(request.window.lateness))
                           .number("io", milliseconds(request.window.io)));
  }

  void addLibrary(std::string name, std::string bytecode) { libraries_[std::move(name)] = std::move(bytecode); }

  [[nodiscard]] Environment environmentOf(const val& given) const {
    const auto watchdog = [ask = given[literal("watchdog")]](std::uint64_t operations, Step steps, Nanos time) {
      const val limit = ask(static_cast<double>(operations), steps, milliseconds(time));
      return limit.isUndefined() ? std::string() : limit.as<std::string>();
    };
    const auto askIntl = [ask = given[literal("askIntl")]](const std::string& question) {
      return ask(question).as<std::string>();
    };
    return {hosts_[given[literal("host")].as<std::uint32_t>()], libraries_, watchdog, arena_, askIntl, stack_};
  }

  [[nodiscard]] std::unique_ptr<TraceView> run(const val& given, bool everyChoice) const {
    const Environment environment = environmentOf(given);
    Choices choices = choicesOf(given, everyChoice);
    std::unique_ptr<Trace> trace = simulate(requestOf(given), environment, choices);
    return std::make_unique<TraceView>(std::move(trace), environment.host.description, std::move(choices));
  }

  [[nodiscard]] val inspect(const val& given, Step step) const {
    const Environment environment = environmentOf(given);
    Choices choices = choicesOf(given, false);
    Inspection inspection;
    std::unique_ptr<Trace> trace = loopscope::inspect(requestOf(given), environment, choices, step, inspection);
    return TraceView(std::move(trace), environment.host.description, std::move(choices)).inspection(inspection);
  }

 private:
  std::vector<HostEntry> hosts_ = allHosts();
  js::Libraries libraries_;
  js::Stack stack_;
  std::shared_ptr<js::Arena> arena_ = std::make_shared<js::Arena>();
};

class Search {
 public:
  Search(const Core& core, const val& given) : environment_(core.environmentOf(given)), explorer_(requestOf(given)) {}

  // Null if the result is not new.
  std::unique_ptr<TraceView> next() {
    Explorer::Attempt attempt = explorer_.next(environment_);
    if (!attempt.isNew && attempt.trace->end.reason != End::Reason::MissingLibrary) return nullptr;
    return std::make_unique<TraceView>(std::move(attempt.trace), environment_.host.description,
                                       Choices(std::move(attempt.schedule), false));
  }
  [[nodiscard]] bool done() const { return explorer_.done(); }
  [[nodiscard]] bool complete() const { return explorer_.complete(); }
  [[nodiscard]] std::uint32_t runs() const { return explorer_.runs(); }

 private:
  Environment environment_;
  Explorer explorer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(loopscope) {
  emscripten::class_<Core>("Core")
      .constructor<const val&>()
      .function("hosts", &Core::hosts)
      .function("defaults", &Core::defaults)
      .function("addLibrary", &Core::addLibrary)
      .function("run", &Core::run)
      .function("inspect", &Core::inspect);
  emscripten::class_<Search>("Search")
      .constructor<const Core&, const val&>()
      .function("next", &Search::next)
      .function("done", &Search::done)
      .function("complete", &Search::complete)
      .function("runs", &Search::runs);
  emscripten::class_<TraceView>("TraceView")
      .function("summary", &TraceView::summary)
      .function("output", &TraceView::output)
      .function("placesUsed", &TraceView::placesUsed)
      .function("stateAt", &TraceView::stateAt)
      .function("events", &TraceView::events)
      .function("findStep", &TraceView::findStep)
      .function("stepAtTime", &TraceView::stepAtTime)
      .function("item", &TraceView::itemHistory)
      .function("causesOf", &TraceView::causesOf)
      .function("promisesAt", &TraceView::promisesAt)
      .function("timeline", &TraceView::timeline)
      .function("paintAt", &TraceView::paintAt)
      .function("decisions", &TraceView::decisions);
}

}  // namespace loopscope::bindings
