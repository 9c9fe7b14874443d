#include "trace/source_map.h"

#include <algorithm>
#include <utility>

namespace loopscope {
namespace {

std::uint32_t utf16UnitsStartedBy(char character) {
  const auto byte = static_cast<unsigned char>(character);
  if ((byte & 0xC0U) == 0x80U) return 0;
  return byte >= 0xF0U ? 2 : 1;
}

}  // namespace

SourceMap::SourceMap(std::string text) : text_(std::move(text)) {
  std::uint32_t units = 0;
  for (std::uint32_t byte = 0; byte <= text_.size(); ++byte) {
    if (byte % kStride == 0) unitsAtStride_.push_back(units);
    const char character = text_[byte];
    units += utf16UnitsStartedBy(character);
    if (character == '\n' || (character == '\r' && text_[byte + 1] != '\n')) lineStarts_.push_back(byte + 1);
  }
}

std::uint32_t SourceMap::utf16Offset(std::uint32_t byte) const {
  byte = std::min(byte, static_cast<std::uint32_t>(text_.size()));
  std::uint32_t units = unitsAtStride_[byte / kStride];
  for (std::uint32_t at = byte - byte % kStride; at < byte; ++at) units += utf16UnitsStartedBy(text_[at]);
  return units;
}

std::uint32_t SourceMap::line(std::uint32_t byte) const {
  return static_cast<std::uint32_t>(std::upper_bound(lineStarts_.begin(), lineStarts_.end(), byte) -
                                    lineStarts_.begin());
}

SourceMap::Position SourceMap::position(std::uint32_t byte) const {
  const std::uint32_t number = line(byte);
  const std::uint32_t offset = utf16Offset(byte);
  return {offset, number, offset - utf16Offset(lineStarts_[number - 1]) + 1};
}

}  // namespace loopscope
