// Compiles each script named on the command line to QuickJS bytecode, in the file named after it.
#include <fstream>
#include <iostream>
#include <sstream>

#include "quickjs.h"

namespace {

bool compile(JSContext* context, const char* input, const char* output) {
  std::ostringstream buffer;
  buffer << std::ifstream(input).rdbuf();
  const std::string text = buffer.str();
  const JSValue code = JS_Eval(context, text.c_str(), text.size(), input, JS_EVAL_FLAG_COMPILE_ONLY);
  if (JS_IsException(code) != 0) {
    const JSValue error = JS_GetException(context);
    std::cerr << JS_ToCString(context, error) << '\n'
              << JS_ToCString(context, JS_GetPropertyStr(context, error, "stack"));
    return false;
  }
  std::size_t size = 0;
  const auto* bytes = reinterpret_cast<const char*>(JS_WriteObject(context, &size, code, JS_WRITE_OBJ_BYTECODE));
  return std::ofstream(output, std::ios::binary).write(bytes, static_cast<std::streamsize>(size)).good();
}

}  // namespace

int main(int count, char** paths) {
  JSRuntime* runtime = JS_NewRuntime();
  JS_SetStripInfo(runtime, JS_STRIP_DEBUG);
  JSContext* context = JS_NewContext(runtime);
  for (int index = 1; index + 1 < count; index += 2) {
    if (!compile(context, paths[index], paths[index + 1])) return 1;
  }
  return 0;
}
