#pragma once

#include <string>

#include "js/value.h"

namespace loopscope::js {

// A value in a few words. It runs none of the snippet's code.
std::string preview(JSContext* context, JSValueConst value);

}  // namespace loopscope::js
