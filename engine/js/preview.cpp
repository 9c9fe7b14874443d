#include "js/preview.h"

#include "js/quickjs/internals.h"

namespace loopscope::js {
namespace {

std::string shorten(std::string text) {
  constexpr std::size_t kMostBytes = 48;
  if (text.size() <= kMostBytes) return text;
  std::size_t end = kMostBytes;
  while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  text.resize(end);
  return text + "…";
}

std::string previewObject(JSContext* context, JSValueConst object) {
  const auto text = [&](JSValueConst value) { return Value::retain(context, value).stringOr(); };
  if (JS_IsFunction(context, object) != 0) return "ƒ " + text(qjs_function_name(object));
  const std::string name = text(qjs_constructor_name(object));
  switch (qjs_object_kind(object)) {
    case QJS_ARRAY:
      return name + "(" + std::to_string(qjs_array_length(object)) + ")";
    case QJS_ERROR:
      return shorten(name + ": " + text(qjs_error_message(object)));
    default:
      return name.empty() || name == "Object" ? "{…}" : name;
  }
}

}  // namespace

std::string preview(JSContext* context, JSValueConst value) {
  if (JS_IsUndefined(value) != 0) return "undefined";
  if (JS_VALUE_GET_TAG(value) == JS_TAG_INT) return std::to_string(JS_VALUE_GET_INT(value));
  if (JS_IsObject(value) != 0) return previewObject(context, value);
  if (JS_IsSymbol(value) != 0) return "Symbol()";
  const std::string text = shorten(Value::retain(context, value).toString().value_or(""));
  if (JS_IsString(value) != 0) return "'" + text + "'";
  return JS_IsBigInt(context, value) != 0 ? text + "n" : text;
}

}  // namespace loopscope::js
