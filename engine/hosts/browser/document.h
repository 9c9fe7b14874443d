#pragma once

#include "hosts/browser/agent.h"
#include "hosts/registry.h"

namespace loopscope::browser {

// The page's life: its scripts, its load events, its mutation observers and its user. The tree is in the guest
// library `browser-dom`, which a snippet that never uses it does not load.
class Document {
 public:
  Document(Agent& agent, const Program& program) : agent_(agent), program_(program) {}
  void bind(const Value& natives);

  // Parses the markup and runs the scripts. What is left of loading becomes tasks.
  void load();
  // The parser's last turn. It shows in the trace only as the events that something listens to.
  [[nodiscard]] bool isEndOfParsing(ItemId task) const { return task == endOfParsing_; }
  void finishParsing();
  std::string text();

  bool hasDomLibrary = false;

 private:
  Value readyState(const Call& call);
  Value runInsertedScript(const Call& call);
  Value compileHandler(const Call& call);
  Value queueMutationObserverMicrotask(const Call& call);
  Value queueDocumentTask(const Call& call);
  Value missElement(const Call& call);
  Value reportError(const Call& call);

  Value callDom(std::string_view name, const js::Values& arguments = {});
  js::Script compileMarkup(const std::string& text, bool isModule, std::string_view parameters = {});
  void runScript(const js::Script& script);
  void awaitInputs();
  bool parserYields();
  void queueLoadStep(std::string_view kind, std::string_view state, bool isLast);
  void updateReadiness(std::string_view state);
  void notifyMutationObservers();

  Agent& agent_;
  Program program_;
  std::string_view readiness_ = "loading";
  ItemId endOfParsing_ = 0;
  std::size_t markupRead_ = 0;
  // No classic script follows the last module, so the parser finishes before that has loaded.
  bool endsWithModule_ = false;
  bool mutationMicrotaskQueued_ = false;
};

}  // namespace loopscope::browser
