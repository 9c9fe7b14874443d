// The parts of the language that we add to QuickJS or do differently, compiled after it.
// clang-format off
#include "js/quickjs/slots.inc"
#include "js/quickjs/shortcuts.inc"
#include "js/quickjs/counting.inc"
#include "js/quickjs/order.inc"
#include "js/quickjs/scopes.inc"
#include "js/quickjs/errors.inc"
#include "js/quickjs/builtins.inc"
#include "js/quickjs/effort.inc"
#include "js/quickjs/nesting.inc"
// clang-format on
