#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "trace/ids.h"
#include "trace/source_map.h"
#include "trace/table.h"
#include "trace/texts.h"

namespace loopscope {

// Which text a site lies in. Code from `eval` and its like lies in neither.
enum class Origin : std::uint8_t { None, Script, Html };

enum class FrameKind : std::uint8_t { Script, Function, Async, Generator, Native };

// A range of source, in UTF-8 bytes.
struct Site {
  enum class Kind : std::uint8_t { Statement, Loop, Call, Suspension, Definition };

  Kind kind = Kind::Statement;
  Origin origin = Origin::None;
  FrameKind frameKind = FrameKind::Function;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  // A loop's head is `start` to `end`, and all of it is `outerStart` to `extent`. That is a call's callee.
  std::uint32_t outerStart = 0;
  std::uint32_t extent = 0;
  // Made on first use: the function defined, called or resumed here.
  CalleeId callee = 0;
  // A bit for each block scope that is open here; none for a definition.
  std::uint64_t scopes = 0;
  bool isModule = false;
  bool isArrow = false;
};

struct Callee {
  TextId name = 0;
  SiteId definition = 0;
  // Where it suspends and resumes.
  SiteId suspension = 0;
  FrameKind kind = FrameKind::Native;
};

// Each kind's comment says what its events' `subject` indexes.
enum class EventKind : std::uint8_t {
  Statement,
  Call,              // callees
  Return,            // callees
  Throw,             // callees
  Await,             // callees
  Yield,             // callees
  Resume,            // callees
  Fold,              // nothing: it is the number of steps left out
  Wait,              // stays
  Enqueue,           // stays
  Cancel,            // items
  Start,             // items
  Finish,            // items
  Phase,             // phases
  Idle,              // notes
  Note,              // notes
  PromiseCreated,    // promises
  PromiseLocked,     // promises
  PromiseFulfilled,  // promises
  PromiseRejected,   // promises
  ReactionAdded,     // items
  Output,            // output
  Paint,             // paints
  End,
};

// One step. The stack is a list linked through `frame`, so no step copies it.
#pragma pack(push, 4)
struct Event {
  Nanos time : 56;
  EventKind kind : 8;
  std::uint32_t subject;
  // Where the top frame is. For a push, that is the caller.
  SiteId site;
  // The step that pushed the top frame. For a push, the caller's.
  Step frame;

  [[nodiscard]] bool pushesFrame() const { return kind == EventKind::Call || kind == EventKind::Resume; }
};
#pragma pack(pop)

struct Item {
  TextId kind = 0;
  TextId detail = 0;
  CalleeId callee = 0;
  SiteId site = 0;
  PromiseId promise = 0;
  Step step = 0;
  StayId lastStay = 0;
  std::uint32_t timing = 0;
  // The step at which it started or was cancelled.
  Step ended = kNever;
};

struct Timing {
  Nanos delay = 0;
  Nanos due = 0;
};

// An item's time in one place: from the step `entered` up to, but not including, `left`.
struct Stay {
  ItemId item = 0;
  StayId previous = 0;
  Step entered = 0;
  Step left = kNever;
  PlaceId place = kNowhere;
};

// An item's time as the running one. Microtasks run inside a task when they come between its listeners.
struct Turn {
  ItemId item = 0;
  std::uint32_t outer = 0;
  Step started = 0;
  Step finished = kNever;
};

struct PhaseChange {
  Step step = 0;
  TextId name = 0;
  std::uint32_t iteration = 0;
};

struct Note {
  TextId rule = 0;
  TextId text = 0;
  ItemId item = 0;
  std::optional<double> amount;
};

struct Promise {
  Step created = 0;
  SiteId site = 0;
  Step locked = kNever;
  Step settled = kNever;
  PromiseId source = 0;
  PromiseId follows = 0;
  TextId value = 0;
};

enum class Level : std::uint8_t { Log, Info, Debug, Warn, Error };

struct OutputLine {
  Level level = Level::Log;
  TextId text = 0;
  TextId via = 0;
  SiteId site = 0;
  Step step = 0;
};

struct Paint {
  Step step = 0;
  TextId markup = 0;
};

struct End {
  // `MissingLibrary` asks the embedder to supply the guest library `subject` and run again.
  enum class Reason : std::uint8_t { Idle, Exit, Uncaught, SyntaxError, Unsupported, Limit, MissingLibrary };
  enum class Endless : std::uint8_t { Nothing, Code, Microtasks, Tasks };

  Reason reason = Reason::Idle;
  std::string message{};
  // The unsupported API, the limit or the library.
  std::string subject{};
  SiteId site = 0;
  std::optional<int> exitCode{};
  Endless endless = Endless::Nothing;
  ItemId starved = 0;
};

// Something a host knows about why a snippet failed; the typed API words it and works out the fix.
struct Hint {
  std::string code;
  std::string subject;
  SiteId site = 0;
};

// All that a run did. Every table is in step order.
struct Trace {
  Trace(std::string scriptText, std::string htmlText) : script(std::move(scriptText)), html(std::move(htmlText)) {}

  [[nodiscard]] const SourceMap& source(Origin origin) const { return origin == Origin::Html ? html : script; }
  [[nodiscard]] Step steps() const { return events.size(); }

  // The markup is what the user pasted as the source, so its ranges are shown there.
  bool isPage = false;
  SourceMap script;
  SourceMap html;
  Texts texts;
  std::vector<Site> sites{1};
  std::vector<Callee> callees{1};
  Table<Event> events;
  Table<Item> items{Item{}};
  Table<Timing> timings{Timing{}};
  Table<Stay> stays{Stay{}};
  Table<Turn> turns{Turn{}};
  Table<Promise> promises{Promise{}};
  std::vector<ItemId> reactions;
  std::vector<PhaseChange> phases;
  std::vector<Note> notes;
  std::vector<OutputLine> output;
  std::vector<Paint> paints;
  std::vector<Hint> hints;
  std::string pageText;
  bool isModule = false;
  End end;
};

// Appends a row and returns its id.
template <typename Rows>
std::uint32_t append(Rows& table, typename Rows::value_type row) {
  table.push_back(std::move(row));
  return static_cast<std::uint32_t>(table.size() - 1);
}

}  // namespace loopscope
