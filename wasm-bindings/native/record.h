#pragma once

#include <emscripten/val.h>

#include <array>
#include <string>
#include <string_view>

#include "trace/ids.h"

namespace loopscope::bindings {

using emscripten::val;

inline double milliseconds(Nanos time) { return static_cast<double>(time) / kMillisecond; }

// A string literal. Its JavaScript string is made only once, and found again by its address.
struct Literal {
  consteval Literal(const char* given) : text(given) {}  // NOLINT(google-explicit-constructor)
  const char* text;
};
const val& literal(Literal name);

// A plain JavaScript object under construction. The optional fields of the typed API are left out, not undefined.
class Record {
 public:
  Record& set(Literal key, const val& value);
  Record& text(Literal key, std::string_view value);
  template <typename Enum, std::size_t Size>
  Record& name(Literal key, Enum value, const std::array<Literal, Size>& names) {
    return set(key, literal(names[static_cast<std::size_t>(value)]));
  }
  Record& number(Literal key, double value);
  Record& flag(Literal key, bool value);
  // Left out when empty, zero or never.
  Record& optionalText(Literal key, std::string_view value) { return value.empty() ? *this : text(key, value); }
  Record& optionalId(Literal key, std::uint32_t id) { return id == 0 ? *this : number(key, id); }
  Record& optionalStep(Literal key, Step step) { return step == kNever ? *this : number(key, step); }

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
