#pragma once

#include "hosts/node/io.h"
#include "hosts/registry.h"

namespace loopscope::node {

// Runs the snippet as a CommonJS file or as an ES module, and answers its `require` and `import`.
class Modules {
 public:
  Modules(Process& process, Io& io, const Program& program);

  void runMain();
  // The exit code of a process whose loop has ended: 13 if its module still waits at a top-level `await`.
  int reportUnsettledAwait();
  // What guest libraries need to know of the snippet's file.
  [[nodiscard]] Value describeMain();

 private:
  bool checkOldSyntax();
  void runCommonJs(const js::Script& script);
  void runModule(const js::Script& script);
  Value require(const Value& specifier, bool isImport);
  void afterTicks(int ticks, Work work);

  Process& process_;
  js::Realm& realm_;
  Loop& loop_;
  Io& io_;
  Program program_;
  Value evaluation_;
  // Only a module's imports load a library this early.
  bool isCompiling_ = true;
};

}  // namespace loopscope::node
