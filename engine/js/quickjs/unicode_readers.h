// The only ways into QuickJS's large Unicode tables. They stay functions of their own, so that scripts/split can move
// them out of the engine's first module together with the tables.
#pragma once

#define ON_ITS_OWN __attribute__((noinline, used))
#define unicode_normalize ON_ITS_OWN unicode_normalize
#define unicode_script ON_ITS_OWN unicode_script
#define unicode_general_category ON_ITS_OWN unicode_general_category
#define unicode_prop ON_ITS_OWN unicode_prop
