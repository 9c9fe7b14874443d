#pragma once

#include "hosts/node/modules.h"

namespace loopscope::node {

// The global object as each version has it, and the natives behind the guest libraries.
class Globals {
 public:
  Globals(Process& process, Timers& timers, Io& io, Modules& modules);

 private:
  void removeNewerBuiltIns();
  void lendBuiltInsToLibraries();
  void defineOnFirstUse(std::string_view name);
  // guest/node/core/host.ts describes these.
  Value nodeBindings();
  // And guest/web/host.ts these.
  Value webBindings();

  Process& process_;
  js::Realm& realm_;
  Loop& loop_;
  Timers& timers_;
  Io& io_;
  Modules& modules_;
  // The scheduling functions as they were before the snippet could replace them.
  Value originals_;
  struct BuiltIn {
    Value owner;
    std::string_view name;
    Value value;
  };
  std::vector<BuiltIn> removed_;
  Value node_;
  Value web_;
};

}  // namespace loopscope::node
