#pragma once

#include <unordered_map>

#include "js/inspection.h"
#include "js/quickjs/inspection.h"
#include "js/realm.h"

namespace loopscope::js {

// Watches a replay, fills in an Inspection at one step, and then stops the run.
//
// To show what has become garbage, it holds on to the objects that it saw in the steps before. At the step itself it
// describes them, lets go, and collects: those that are freed were unreachable.
class Inspector {
 public:
  Inspector(Realm& realm, Step target, Inspection& result);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector();

  static Inspector& of(JSRuntime* runtime) { return *static_cast<Inspector*>(JS_GetRuntimeOpaque(runtime)); }
  void created(const void* object) { ids_[object] = ++lastId_; }
  void freed(const void* object) { ids_.erase(object); }

 private:
  struct Sighting {
    Value object;
    Step step = 0;
  };

  void onStep(Step step, std::size_t depth);
  void look(std::size_t depth);
  void lookAtSuspended(std::size_t depth);
  void lookAtObjects(std::size_t from);
  void addGarbage(std::size_t depth);
  Inspection::Scope scopeOf(const ProbeFrame& frame, CalleeId callee, SiteId site);
  Inspection::Object describe(JSValueConst object);
  void addVariable(std::vector<Inspection::Variable>& list, const QjsSlot& slot);
  std::uint32_t sight(JSValueConst value);

  Realm& realm_;
  Step target_;
  Inspection& result_;
  Step step_ = 0;
  std::uint32_t lastId_ = 0;
  std::unordered_map<const void*, std::uint32_t> ids_;
  std::unordered_map<const void*, PromiseId> awaited_;
  std::unordered_map<std::uint32_t, Sighting> sightings_;
  // The objects seen at this step, in the order found.
  std::vector<JSValue> found_;
};

}  // namespace loopscope::js
