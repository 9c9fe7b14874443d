#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quickjs.h"

namespace loopscope::js {

// A counted reference to a JavaScript value. A throw shows as a value for which `isException` holds, while the error
// itself waits in the realm. Every Value must be gone before its realm is.
class Value {
 public:
  Value() = default;
  static Value adopt(JSContext* context, JSValue value) { return {context, value}; }
  static Value retain(JSContext* context, JSValueConst value) { return {context, JS_DupValue(context, value)}; }
  static Value exception() { return {nullptr, JS_EXCEPTION}; }
  static Value null() { return {nullptr, JS_NULL}; }
  static Value boolean(bool value) { return {nullptr, JS_NewBool(nullptr, static_cast<int>(value))}; }
  static Value number(double value) { return {nullptr, JS_NewFloat64(nullptr, value)}; }

  Value(const Value& other);
  Value(Value&& other) noexcept : context_(other.context_), value_(std::exchange(other.value_, JS_UNDEFINED)) {}
  Value& operator=(Value other) noexcept {
    std::swap(context_, other.context_);
    std::swap(value_, other.value_);
    return *this;
  }
  ~Value();

  [[nodiscard]] JSValueConst raw() const { return value_; }
  [[nodiscard]] JSValue release() { return std::exchange(value_, JS_UNDEFINED); }

  [[nodiscard]] bool isException() const { return JS_IsException(value_) != 0; }
  [[nodiscard]] bool isUndefined() const { return JS_IsUndefined(value_) != 0; }
  [[nodiscard]] bool isNullish() const { return isUndefined() || JS_IsNull(value_) != 0; }
  [[nodiscard]] bool isBoolean() const { return JS_IsBool(value_) != 0; }
  [[nodiscard]] bool isNumber() const { return JS_IsNumber(value_) != 0; }
  [[nodiscard]] bool isString() const { return JS_IsString(value_) != 0; }
  [[nodiscard]] bool isObject() const { return JS_IsObject(value_) != 0; }
  [[nodiscard]] bool isFunction() const { return JS_IsFunction(context_, value_) != 0; }
  [[nodiscard]] bool isError() const { return JS_IsError(context_, value_) != 0; }
  [[nodiscard]] bool isPromise() const;
  // For an object, something to compare it by and to key maps with.
  [[nodiscard]] const void* identity() const { return isObject() ? JS_VALUE_GET_PTR(value_) : nullptr; }

  // JavaScript's conversions, which can run the snippet's code. Empty if that threw.
  [[nodiscard]] bool truthy() const;
  [[nodiscard]] std::optional<double> toNumber() const;
  [[nodiscard]] std::optional<std::string> toString() const;
  // No conversion: `fallback` for a value of another type.
  [[nodiscard]] double numberOr(double fallback) const;
  [[nodiscard]] std::string stringOr(std::string_view fallback = {}) const;

  // A property; undefined if this is no object, and an exception if this is one, so that look-ups chain.
  Value operator[](std::string_view name) const;
  [[nodiscard]] Value at(std::uint32_t index) const;
  [[nodiscard]] std::vector<Value> elements() const;
  // Own, enumerable, and not symbols.
  [[nodiscard]] std::vector<std::string> keys() const;
  // Defines an own property, as an object literal does.
  void set(std::string_view name, Value value, int flags = JS_PROP_C_W_E) const;
  void setAccessor(std::string_view name, Value getter, Value setter) const;

 private:
  Value(JSContext* context, JSValue value) : context_(context), value_(value) {}

  JSContext* context_ = nullptr;
  JSValue value_ = JS_UNDEFINED;
};

using Values = std::vector<Value>;

// The arguments of a call to a host function.
class Call {
 public:
  Call(JSContext* context, JSValueConst self, std::span<JSValueConst> arguments, bool isNew)
      : context_(context), self_(self), arguments_(arguments), isNew_(isNew) {}

  // `this`, or `new.target` under `new`.
  [[nodiscard]] Value self() const { return Value::retain(context_, self_); }
  [[nodiscard]] bool isNew() const { return isNew_; }
  [[nodiscard]] std::size_t size() const { return arguments_.size(); }
  Value operator[](std::size_t index) const {
    return index < size() ? Value::retain(context_, arguments_[index]) : Value();
  }
  [[nodiscard]] Values rest(std::size_t from) const;

 private:
  JSContext* context_;
  JSValueConst self_;
  std::span<JSValueConst> arguments_;
  bool isNew_;
};

}  // namespace loopscope::js
