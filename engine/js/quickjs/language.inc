// The parts of the language that we add to QuickJS or do differently, compiled after it.
#include "js/quickjs/language.h"
#include "js/quickjs/slots.inc"
