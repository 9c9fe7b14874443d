#include <doctest/doctest.h>

#include "support.h"
#include "trace/history.h"

using namespace loopscope;

namespace {

std::string stackAt(const Trace& trace, Step step) {
  std::string names;
  for (const History::Frame& frame : History(trace).stackAt(step)) {
    names.append(names.empty() ? "" : " ").append(trace.texts[trace.callees[frame.callee].name]);
  }
  return names;
}

// The steps that the run would have had with nothing folded.
std::uint64_t unfoldedSteps(const Trace& trace) {
  std::uint64_t steps = 0;
  for (const Event& event : trace.events) steps += event.kind == EventKind::Fold ? event.subject : 1;
  return steps;
}

}  // namespace

TEST_CASE("folding keeps the count of steps, and the stack of whatever it does not fold") {
  for (const char* script : {
           "function f(i) { if (i === 700) console.log('in'); } for (let i = 0; i < 900; i++) f(i); "
           "console.log('out');",
           "function f() { for (let i = 0; ; i++) for (let j = 0; j < 50; j++) if (i === 60) return; } f(); "
           "console.log(1);",
           "try { let i = 0; do { if (i++ > 500) throw i; } while (true); } catch (error) { console.log(error); }",
           "function* g() { for (;;) yield 1; } let n = 0; for (const x of g()) if (++n > 300) break; console.log(n);",
           "(async () => { for (let i = 0; i < 400; i++) if (i % 150 === 0) console.log(await i); })();",
       }) {
    INFO(script);
    Request request{script};
    request.limits.loopTurns = 1'000'000;
    const auto whole = test::run(request);
    request.limits.loopTurns = 10;
    const auto folded = test::run(request);

    CHECK(folded->steps() < whole->steps() / 4);
    CHECK(unfoldedSteps(*folded) == whole->steps());
    REQUIRE(test::outputOf(*folded) == test::outputOf(*whole));
    for (std::size_t line = 0; line < whole->output.size(); ++line) {
      CHECK(stackAt(*folded, folded->output[line].step) == stackAt(*whole, whole->output[line].step));
    }
  }
}

TEST_CASE("recursion folds once it has used half of the steps") {
  Request request{"const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); console.log(fib(18));"};
  request.limits.steps = 2000;
  const auto trace = test::run(request);
  CHECK(trace->end.reason == End::Reason::Idle);
  CHECK(test::outputOf(*trace) == "2584");
  CHECK(stackAt(*trace, trace->output[0].step) == "(script) console.log");
}

TEST_CASE("a run that stops at any limit releases all that it holds") {
  const char* script =
      "const all = []; setTimeout(() => all); async function* g() { for (;;) yield all.push([{}, 'x'.repeat(900)]); }"
      "(async () => { try { for await (const n of g()) console.log(n); } finally { console.log('never'); } })();";
  for (const auto& [name, field, amount] : {
           std::tuple{"steps", &Limits::steps, 777},
           std::tuple{"operations", &Limits::operations, 333},
           std::tuple{"callbacks", &Limits::callbacks, 41},
           std::tuple{"outputLines", &Limits::outputLines, 9},
           std::tuple{"outputBytes", &Limits::outputBytes, 20},
           std::tuple{"heapBytes", &Limits::heapBytes, 900'000},
       }) {
    Request request{script};
    request.limits.*field = amount;
    const auto trace = test::run(request);
    CHECK(trace->end.subject == name);
    CHECK(trace->events.back().kind == EventKind::End);
    CHECK(test::outputOf(*trace).find("never") == std::string::npos);
  }
}

TEST_CASE("a run that stops inside a built-in or the compiler releases all that it holds") {
  std::string statements;
  for (int count = 0; count < 4500; ++count) statements += "a.b = 'c';";
  statements += "for (;;);";
  for (const std::string& script :
       {std::string("Array(2 ** 32 - 1).join('')"), std::string("Array(2 ** 32 - 1).sort()"),
        std::string("[].reverse.call({ length: 2 ** 50 })"), std::string("new Uint8Array(1e5).sort(); for (;;);"),
        std::string("'a'.repeat(1e5).split('a'.repeat(1e4) + 'b'); for (;;);"), statements}) {
    for (int questionsLeft = 2; questionsLeft < 9; ++questionsLeft) {
      Environment environment = test::environmentOf("chromium");
      environment.watchdog = [left = questionsLeft](auto...) mutable { return --left < 0 ? "realTime" : ""; };
      Choices choices({}, false);
      const auto trace = simulate({"var a = {};" + script}, environment, choices);
      CHECK(trace->end.subject == "realTime");
    }
  }
}

TEST_CASE("recursion through built-ins and JSON moves to new stacks, and ends in a RangeError") {
  for (const std::string dive :
       {"[1].forEach(dive)", "JSON.stringify([[{ toJSON: dive }]])", "JSON.parse('['.repeat(1e5) + ']'.repeat(1e5))"}) {
    Environment environment = test::environmentOf("chromium");
    int stacks = 0;
    environment.stack.callOnNew = [&stacks](void (*work)(void*), void* data) {
      ++stacks;
      work(data);
    };
    Choices choices({}, false);
    const Request request{"function dive() {" + dive + "} try { dive(); } catch (error) { console.log(error.name); }"};
    CHECK(test::outputOf(*simulate(request, environment, choices)) == "RangeError");
    CHECK(stacks > 2);
  }
}

TEST_CASE("every step can be inspected, and shows the frames that the trace does") {
  const Request request{
      "class A { #p = 1; constructor(x = {}) { this.x = x; } get y() { return [this.#p]; } }"
      "class B extends A { static { new B().y; } } function* g({ a }, ...rest) { yield new Set([a, rest]); }"
      "async function f() { for (const s of g({ a: 1 })) try { await Promise.reject(s); } catch (e) { eval('e'); } }"
      "f(); setTimeout(() => new Proxy({}, {}).k); for (let i = 0; i < 1100; i++) [i].map((n) => i === 1090 && f());"};
  Request brief = request;
  brief.limits.loopTurns = 2;
  const auto trace = test::run(brief);
  REQUIRE(trace->end.reason == End::Reason::Idle);
  for (Step step = 0; step < trace->steps(); ++step) {
    Choices choices({}, false);
    Inspection inspection;
    inspect(brief, test::environmentOf("chromium"), choices, step, inspection);
    REQUIRE(inspection.frames.size() == History(*trace).stackAt(step).size());
  }
}
