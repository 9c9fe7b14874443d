#include "trace/source_map.h"

#include <doctest/doctest.h>

using loopscope::SourceMap;

TEST_CASE("positions count UTF-16 units, as editors do") {
  const std::string text = "é한😀x\r\nab\rc\n" + std::string(300, ' ') + "😀y";
  const SourceMap map(text);
  const auto at = [&](const char* part) { return map.position(static_cast<std::uint32_t>(text.find(part))); };

  CHECK(at("x").offset == 4);
  CHECK(at("x").column == 5);
  CHECK(at("b").line == 2);
  CHECK(at("b").column == 2);
  CHECK(at("c").line == 3);
  CHECK(at("y").line == 4);
  CHECK(at("y").column == 303);
  CHECK(map.utf16Offset(100'000) == at("y").offset + 1);
}
