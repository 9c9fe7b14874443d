#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "js/arena.h"
#include "js/dialect.h"
#include "js/probe.h"
#include "js/promises.h"
#include "js/value.h"
#include "loop/loop.h"

namespace loopscope::js {

// Guest libraries as QuickJS bytecode, by name.
using Libraries = std::map<std::string, std::string, std::less<>>;
using AskIntl = std::function<std::string(const std::string& question)>;
using Native = std::function<Value(const Call&)>;

struct SourceText {
  std::string_view text;
  Origin origin = Origin::Script;
  // Where `text` starts in its origin, in bytes.
  std::uint32_t offset = 0;
  // Shown in error stacks.
  std::string_view file = "script.js";
};

struct Script {
  Value code;
  bool isModule = false;
};

struct Deferred {
  Value promise;
  Value resolve;
  Value reject;
};

// The embedder's stack, in bytes as js/quickjs/nesting.inc counts them.
struct Stack {
  std::size_t bytes = std::size_t{1} << 20U;
  // What calls may take before they move to a new stack.
  std::size_t callBytes = bytes / 2;
  std::function<void(void (*work)(void*), void* data)> callOnNew = [](void (*work)(void*), void* data) { work(data); };
};

// What the language leaves to its host.
struct HostHooks {
  // Called when the snippet uses a global that does not exist. Each may define it, or end the run as unsupported.
  std::vector<std::function<void(std::string_view name)>> missingGlobal;
  // What a guest library gets from `bindings()`.
  std::function<Value(std::string_view library)> bindings;
  // A built-in module's exports: the default one, and by its keys the named ones. Unset, imports are unsupported.
  std::function<Value(std::string_view specifier)> importModule;
  // Runs `load` when the host would settle an `import()`. Unset, `import()` is unsupported.
  std::function<void(std::string_view specifier, Work load)> scheduleImport;
  // HostPromiseRejectionTracker: a promise was rejected with no handler, or such a promise got its first one.
  std::function<void(Value promise, Value reason, bool handled)> trackRejection;
  // The embedder's own Intl, as JSON both ways; see wasm-bindings/intl.ts. Unset, Intl is unsupported.
  AskIntl askIntl;
};

// One run's JavaScript world, traced into a loop.
class Realm {
 public:
  Realm(Loop& loop, Arena& arena, const Stack& stack, const Libraries& libraries, std::string settingsJson,
        std::uint64_t seed);
  Realm(const Realm&) = delete;
  Realm& operator=(const Realm&) = delete;
  ~Realm();

  static Realm* of(JSContext* context) { return static_cast<Realm*>(JS_GetContextOpaque(context)); }
  JSContext* context() { return context_.get(); }
  Loop& loop() { return loop_; }
  [[nodiscard]] const Stack& stack() const { return stack_; }
  Probe& probe() { return probe_; }
  Promises& promises() { return promises_; }

  // Call it before compiling anything.
  void setDialect(const Dialect& dialect);
  [[nodiscard]] const Dialect& dialect() const { return dialect_; }

  Value adopt(JSValue value) { return Value::adopt(context(), value); }
  Value global() { return adopt(JS_GetGlobalObject(context())); }
  Value object(const Value& prototype = {});
  Value array(const Values& elements);
  Value string(std::string_view text) { return adopt(JS_NewStringLen(context(), text.data(), text.size())); }
  Deferred deferred();
  // The host's part of the run's options: `routes`, `files` and `inputs`.
  const Value& settings();

  // A function's closure lasts as long as the realm, so make these while setting up, not for each call.
  Value function(std::string_view name, int length, Native body);
  void define(const Value& target, std::string_view name, int length, Native body);

  // For the host's own calls, such as into a library. Their native and library frames are hidden.
  Value call(const Value& function, const Values& arguments = {}, const Value& self = {});
  Value construct(const Value& constructor, const Values& arguments = {});
  // For a callback that the snippet gave. It gets a frame even if it is native, like `console.log`.
  Value callBack(const Value& callback, const Values& arguments = {}, const Value& self = {});
  // Describes an item that will run this callback.
  ItemInfo item(std::string_view kind, const Value& callback, std::string_view detail = {});
  // Whether any of the snippet's code is on the stack.
  [[nodiscard]] bool stackIsEmpty() const { return probe_.frames().empty(); }

  // Each of these returns an exception, for a native to return in its turn.
  Value throwValue(Value error) { return adopt(JS_Throw(context(), error.release())); }
  Value throwTypeError(const std::string& message) {
    return adopt(JS_ThrowTypeError(context(), "%s", message.c_str()));
  }
  Value unsupported(std::string_view api);
  Value stop(End end);
  // The error behind an exception value. If the loop has stopped, it only unwound the stack: do not report it.
  Value takeException() { return adopt(JS_GetException(context())); }
  // Where an error was thrown if it is the latest that was, and otherwise where the running code or item is.
  SiteId siteOf(const Value& error);

  // Compiles the snippet, as a module if `isModule` says so or, left out, if only a module could have its syntax.
  // With `parameters`, a script becomes the body of a function, as in CommonJS. On a syntax error, it ends the run.
  std::optional<Script> compileMain(const SourceText& source, std::optional<bool> isModule,
                                    std::string_view parameters = {});
  // For further scripts. On a syntax error, `code` is an exception.
  Script compile(const SourceText& source, bool isModule, std::string_view parameters = {});
  // A script's result, or the function that it became. For a module, a promise that is marked as handled.
  Value evaluate(const Script& script);

  // A guest library's exports, loaded on first use.
  Value library(std::string_view name);
  [[nodiscard]] bool hasLoaded(std::string_view library) const { return libraries_.contains(library); }

  // Virtual time as the snippet reads it. Reading takes time, and more with each read, so that busy-waits end soon.
  Nanos readClock();
  // What `Date.now()` gives at the start of every run.
  static constexpr std::int64_t kEpochMilliseconds = 1'767'268'800'000;

  HostHooks hooks;
  // Whether the real runtime would have frames of its own under the running job.
  bool hasHostFrames = true;

 private:
  struct ContextCloser {
    Arena* arena;
    void operator()(JSContext* /*context*/) const { arena->close(); }
  };

  void installFunctionClass();
  void installGlobalLookup();
  void installModuleLoader();

  Loop& loop_;
  const Stack& stack_;
  const Libraries& bytecode_;
  std::string settingsJson_;
  std::unique_ptr<JSContext, ContextCloser> context_;
  Probe probe_;
  Promises promises_;

  Dialect dialect_;
  std::deque<Native> natives_;
  std::map<std::string, Value, std::less<>> libraries_;
  std::map<JSModuleDef*, Value> moduleExports_;
  Value settings_;
  ItemId clockReader_ = 0;
  Nanos clockReads_ = 0;
};

}  // namespace loopscope::js
