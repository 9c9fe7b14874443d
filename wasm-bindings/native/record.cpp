#include "record.h"

#include <unordered_map>

namespace loopscope::bindings {

const val& literal(Literal name) {
  static std::unordered_map<const char*, val> made;
  val& known = made[name.text];
  if (known.isUndefined()) known = val(name.text);
  return known;
}

Record& Record::set(Literal key, const val& value) {
  if (!value.isUndefined()) object_.set(literal(key), value);
  return *this;
}

Record& Record::text(Literal key, std::string_view value) {
  return value.empty() ? set(key, literal("")) : set(key, val(std::string(value)));
}

Record& Record::number(Literal key, double value) { return set(key, val(value)); }

Record& Record::flag(Literal key, bool value) { return set(key, val(value)); }

}  // namespace loopscope::bindings
