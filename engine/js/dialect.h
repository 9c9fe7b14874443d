#pragma once

namespace loopscope::js {

// Where JavaScript engines and their versions differ in ways that a snippet can see. The default is today's standard.
struct Dialect {
  // `await` and `for await` wrap even a native promise in a new one, which takes two more ticks.
  bool wrapsAwaitedPromises = false;
  // An async `yield*` awaits each value that it passes on, which takes one more tick.
  bool awaitsDelegatedValues = false;
  // `for await` over a plain iterator closes it when one of its promises is rejected.
  bool closesIteratorOnRejection = true;
  // Which built-ins exist, and how values print. 0 outside Node.
  int nodeVersion = 0;

  static constexpr Dialect ofWebKit() { return {.awaitsDelegatedValues = true}; }
  static constexpr Dialect ofNode(int major) { return {major < 12, major < 20, major >= 24, major}; }
};

}  // namespace loopscope::js
