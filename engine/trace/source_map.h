#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace loopscope {

// Turns QuickJS's UTF-8 offsets into the UTF-16 positions that editors use.
class SourceMap {
 public:
  struct Position {
    std::uint32_t offset;
    std::uint32_t line;
    std::uint32_t column;
  };

  explicit SourceMap(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::uint32_t utf16Offset(std::uint32_t byte) const;
  [[nodiscard]] std::uint32_t line(std::uint32_t byte) const;
  [[nodiscard]] Position position(std::uint32_t byte) const;

 private:
  static constexpr std::uint32_t kStride = 128;

  std::string text_;
  std::vector<std::uint32_t> lineStarts_{0};
  std::vector<std::uint32_t> unitsAtStride_;
};

}  // namespace loopscope
