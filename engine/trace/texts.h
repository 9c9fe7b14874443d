#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "trace/ids.h"

namespace loopscope {

// The trace's strings, end to end in one buffer.
class Texts {
 public:
  TextId add(std::string_view text) {
    if (text.empty()) return 0;
    characters_ += text;
    ends_.push_back(static_cast<std::uint32_t>(characters_.size()));
    return static_cast<TextId>(ends_.size() - 1);
  }

  // For text that recurs.
  TextId intern(std::string_view text) {
    if (text.empty()) return 0;
    TextId& id = byHash_[std::hash<std::string_view>{}(text)];
    if ((*this)[id] != text) id = add(text);
    return id;
  }

  // The view lasts until the next addition.
  std::string_view operator[](TextId id) const {
    if (id == 0) return {};
    return std::string_view(characters_).substr(ends_[id - 1], ends_[id] - ends_[id - 1]);
  }

  [[nodiscard]] std::size_t bytes() const { return characters_.size() + ends_.size() * sizeof(std::uint32_t); }

 private:
  std::string characters_;
  std::vector<std::uint32_t> ends_{0};
  std::unordered_map<std::size_t, TextId> byHash_;
};

}  // namespace loopscope
