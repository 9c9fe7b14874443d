// What the console and the built-ins need of QuickJS's private structures.
#pragma once

#include "quickjs.h"

#ifdef __cplusplus
extern "C" {
#endif

// What an object was made as, whatever its prototype says: `Map`, `Promise`, `Arguments`, `Proxy` and so on.
JSValue qjs_class_of(JSContext* ctx, JSValueConst value);
// An array: a promise's state and result, a proxy's target and handler, or an iterator's kind and remaining entries.
JSValue qjs_slots_of(JSContext* ctx, JSValueConst value);

#ifdef __cplusplus
}
#endif
