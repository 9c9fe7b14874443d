#pragma once

#include <emscripten/val.h>

#include <array>
#include <string>
#include <string_view>

#include "trace/ids.h"

namespace loopscope::bindings {

using emscripten::val;

inline double milliseconds(Nanos time) { return static_cast<double>(time) / kMillisecond; }

template <typename Enum, std::size_t Size>
std::string_view nameOf(Enum value, const std::array<std::string_view, Size>& names) {
  return names[static_cast<std::size_t>(value)];
}

// A plain JavaScript object under construction. The optional fields of the typed API are left out, not undefined.
class Record {
 public:
  Record& set(const char* key, const val& value);
  Record& text(const char* key, std::string_view value);
  Record& number(const char* key, double value);
  Record& flag(const char* key, bool value);
  // Left out when empty, zero or never.
  Record& optionalText(const char* key, std::string_view value) { return value.empty() ? *this : text(key, value); }
  Record& optionalId(const char* key, std::uint32_t id) { return id == 0 ? *this : number(key, id); }
  Record& optionalStep(const char* key, Step step) { return step == kNever ? *this : number(key, step); }

  operator val() const { return object_; }  // NOLINT(google-explicit-constructor)

 private:
  val object_ = val::object();
};

class List {
 public:
  void add(const val& element) { array_.set(size_++, element); }
  operator val() const { return array_; }  // NOLINT(google-explicit-constructor)

 private:
  val array_ = val::array();
  std::uint32_t size_ = 0;
};

template <typename Range, typename Convert>
val listOf(const Range& range, Convert convert) {
  List list;
  for (const auto& element : range) list.add(convert(element));
  return list;
}

}  // namespace loopscope::bindings
