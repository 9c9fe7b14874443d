#pragma once

#include <cstdint>

namespace loopscope::js {

// The JavaScript engine to behave as. language.cpp lists where they differ in ways that a snippet can see.
struct Dialect {
  enum class Engine : std::uint8_t { V8, SpiderMonkey, JavaScriptCore };
  Engine engine = Engine::V8;
  // Which built-ins exist, and how values print. 0 outside Node.
  int nodeVersion = 0;

  static constexpr Dialect ofFirefox() { return {Engine::SpiderMonkey}; }
  static constexpr Dialect ofWebKit() { return {Engine::JavaScriptCore}; }
  static constexpr Dialect ofNode(int major) { return {Engine::V8, major}; }
};

}  // namespace loopscope::js
