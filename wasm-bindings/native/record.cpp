#include "record.h"

namespace loopscope::bindings {

Record& Record::set(const char* key, const val& value) {
  if (!value.isUndefined()) object_.set(key, value);
  return *this;
}

Record& Record::text(const char* key, std::string_view value) { return set(key, val(std::string(value))); }

Record& Record::number(const char* key, double value) { return set(key, val(value)); }

Record& Record::flag(const char* key, bool value) { return set(key, val(value)); }

}  // namespace loopscope::bindings
