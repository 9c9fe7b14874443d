#include "js/value.h"

#include <array>

#include "js/quickjs/internals.h"

extern "C" {
#include "dtoa.h"
}

namespace loopscope::js {
namespace {

class Atom {
 public:
  Atom(JSContext* context, std::string_view name)
      : context_(context), atom_(JS_NewAtomLen(context, name.data(), name.size())) {}
  Atom(const Atom&) = delete;
  Atom& operator=(const Atom&) = delete;
  ~Atom() { JS_FreeAtom(context_, atom_); }

  [[nodiscard]] JSAtom get() const { return atom_; }

 private:
  JSContext* context_;
  JSAtom atom_;
};

}  // namespace

Value::Value(const Value& other) : context_(other.context_), value_(JS_DupValue(other.context_, other.value_)) {}

Value::~Value() { JS_FreeValue(context_, value_); }

bool Value::isPromise() const { return isObject() && qjs_object_kind(value_) == QJS_PROMISE; }

bool Value::truthy() const { return JS_ToBool(context_, value_) > 0; }

std::optional<double> Value::toNumber() const {
  double number = 0;
  if (isException() || JS_ToFloat64(context_, &number, value_) != 0) return std::nullopt;
  return number;
}

std::optional<std::string> Value::toString() const {
  if (isException()) return std::nullopt;
  if (context_ == nullptr) {
    if (isNullish()) return isUndefined() ? "undefined" : "null";
    if (isBoolean()) return truthy() ? "true" : "false";
    std::array<char, 32> digits{};
    JSDTOATempMem scratch;
    js_dtoa(digits.data(), numberOr(0), 10, 0, JS_DTOA_FORMAT_FREE, &scratch);
    return digits.data();
  }
  std::size_t length = 0;
  const char* characters = JS_ToCStringLen(context_, &length, value_);
  if (characters == nullptr) return std::nullopt;
  std::string text(characters, length);
  JS_FreeCString(context_, characters);
  return text;
}

double Value::numberOr(double fallback) const { return isNumber() ? toNumber().value_or(fallback) : fallback; }

std::string Value::stringOr(std::string_view fallback) const {
  return isString() ? toString().value_or("") : std::string(fallback);
}

Value Value::operator[](std::string_view name) const {
  if (!isObject()) return isException() ? exception() : Value();
  return adopt(context_, JS_GetProperty(context_, value_, Atom(context_, name).get()));
}

Value Value::at(std::uint32_t index) const {
  if (!isObject()) return isException() ? exception() : Value();
  return adopt(context_, JS_GetPropertyUint32(context_, value_, index));
}

Values Value::elements() const {
  Values elements;
  const double length = (*this)["length"].numberOr(0);
  for (std::uint32_t index = 0; index < length; ++index) elements.push_back(at(index));
  return elements;
}

std::vector<std::string> Value::keys() const {
  std::vector<std::string> keys;
  JSPropertyEnum* properties = nullptr;
  std::uint32_t count = 0;
  constexpr int kFilter = JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY;
  if (!isObject() || JS_GetOwnPropertyNames(context_, &properties, &count, value_, kFilter) != 0) return keys;
  for (const JSPropertyEnum& property : std::span(properties, count)) {
    keys.push_back(adopt(context_, JS_AtomToString(context_, property.atom)).stringOr());
    JS_FreeAtom(context_, property.atom);
  }
  js_free(context_, properties);
  return keys;
}

void Value::set(std::string_view name, Value value, int flags) const {
  if (!isObject() || value.isException()) return;
  JS_DefinePropertyValue(context_, value_, Atom(context_, name).get(), value.release(), flags);
}

void Value::setAccessor(std::string_view name, Value getter, Value setter) const {
  if (!isObject()) return;
  JS_DefinePropertyGetSet(context_, value_, Atom(context_, name).get(), getter.release(), setter.release(),
                          JS_PROP_CONFIGURABLE | JS_PROP_ENUMERABLE);
}

Values Call::rest(std::size_t from) const {
  Values values;
  for (std::size_t index = from; index < size(); ++index) values.push_back((*this)[index]);
  return values;
}

}  // namespace loopscope::js
