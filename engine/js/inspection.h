#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/ids.h"

namespace loopscope {

// The variables and the heap at one step. wasm-bindings/types/inspection.ts describes the fields.
struct Inspection {
  struct Variable {
    std::string name;
    std::string_view type;
    std::string text;
    std::uint32_t object = 0;
  };
  struct Scope {
    CalleeId callee = 0;
    SiteId site = 0;
    std::optional<Variable> self{};
    std::vector<Variable> arguments{};
    std::vector<Variable> locals{};
    std::vector<Variable> closure{};
    // For a suspended call; none if it has yielded.
    PromiseId awaits = 0;
  };
  struct Object {
    std::uint32_t id = 0;
    std::string_view kind;
    std::string label;
    std::vector<Variable> properties{};
    std::uint32_t more = 0;
    PromiseId promise = 0;
    bool reachable = true;
  };

  std::vector<Scope> frames;
  std::vector<Variable> globals;
  std::vector<Scope> suspended;
  std::vector<Object> heap;
  bool truncated = false;
};

}  // namespace loopscope
