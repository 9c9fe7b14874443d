#include "js/inspector.h"

#include <algorithm>
#include <array>

#include "js/preview.h"

namespace loopscope::js {
namespace {

constexpr Step kStepsRemembered = 300;
constexpr std::size_t kMostObjects = 60;
constexpr std::size_t kMostEarlierObjects = 12;
constexpr std::size_t kMostSuspended = 50;
constexpr std::size_t kMostVariables = 200;
constexpr std::uint32_t kMostProperties = 24;
// Of a deep stack, only the top has its variables read before the step itself.
constexpr std::size_t kFramesRemembered = 16;

template <typename Visit>
QjsVisitor visitorOf(Visit& visit) {
  return {[](void* opaque, const QjsSlot* slot) { (*static_cast<Visit*>(opaque))(*slot); }, &visit};
}

std::string_view typeOf(JSContext* context, const QjsSlot& slot) {
  if (slot.is_accessor != 0) return "accessor";
  if (JS_IsUninitialized(slot.value) != 0) return "uninitialized";
  if (JS_IsUndefined(slot.value) != 0) return "undefined";
  if (JS_IsNull(slot.value) != 0) return "null";
  if (JS_IsBool(slot.value) != 0) return "boolean";
  if (JS_IsNumber(slot.value) != 0) return "number";
  if (JS_IsBigInt(context, slot.value) != 0) return "bigint";
  if (JS_IsString(slot.value) != 0) return "string";
  return JS_IsSymbol(slot.value) != 0 ? "symbol" : "object";
}

}  // namespace

Inspector::Inspector(Realm& realm, Step target, Inspection& result) : realm_(realm), target_(target), result_(result) {
  JS_SetRuntimeOpaque(JS_GetRuntime(realm.context()), this);
  qjs_watch_heap(realm.context(), 1);
  realm.loop().recorder().onStep = [this](Step step, std::size_t depth) { onStep(step, depth); };
}

Inspector::~Inspector() {
  qjs_watch_heap(realm_.context(), 0);
  realm_.loop().recorder().onStep = nullptr;
}

void Inspector::onStep(Step step, std::size_t depth) {
  const Trace& trace = realm_.loop().trace();
  const Event& event = trace.events[step];
  const auto& frames = realm_.probe().frames();
  if (event.kind == EventKind::ReactionAdded && depth > 0) {
    awaited_[frames[depth - 1].source.variables] = trace.items[event.subject].promise;
  } else if (event.kind == EventKind::Yield) {
    awaited_.erase(frames[depth].source.variables);
  }
  if (step > target_ || step + kStepsRemembered < target_) return;
  step_ = step;
  look(depth);
  if (step < target_) return;
  addGarbage(depth);
  realm_.loop().stopSoon("aborted");
}

std::uint32_t Inspector::sight(JSValueConst value) {
  // Objects without an id were there before the snippet: the built-ins and the host's.
  const auto known = JS_IsObject(value) != 0 ? ids_.find(JS_VALUE_GET_PTR(value)) : ids_.end();
  if (known == ids_.end()) return 0;
  const auto earlier = sightings_.find(known->second);
  if (earlier != sightings_.end() && earlier->second.step == step_) return known->second;
  if (found_.size() >= kMostObjects) {
    result_.truncated = true;
    return 0;
  }
  found_.push_back(value);
  sightings_[known->second] = {Value::retain(realm_.context(), value), step_};
  return known->second;
}

void Inspector::addVariable(std::vector<Inspection::Variable>& list, const QjsSlot& slot) {
  const std::uint32_t object = sight(slot.value);
  if (step_ < target_ || list.size() == kMostVariables) return;
  JSContext* context = realm_.context();
  Inspection::Variable variable{.type = typeOf(context, slot), .object = object};
  if (slot.label != nullptr) {
    variable.name = slot.label;
  } else {
    variable.name =
        slot.name != 0 ? realm_.adopt(JS_AtomToString(context, slot.name)).stringOr() : preview(context, slot.key);
  }
  if (slot.is_accessor != 0) {
    variable.text = "(…)";
  } else if (JS_IsUninitialized(slot.value) != 0) {
    variable.text = "<uninitialized>";
  } else {
    const bool isGlobal = JS_SameValue(context, slot.value, realm_.global().raw()) != 0;
    variable.text = isGlobal ? "globalThis" : preview(context, slot.value);
  }
  list.push_back(std::move(variable));
}

Inspection::Scope Inspector::scopeOf(const ProbeFrame& frame, CalleeId callee, SiteId site) {
  const Trace& trace = realm_.loop().trace();
  const Site& definition = trace.sites[frame.definition];
  Inspection::Scope scope{callee, site};
  std::vector<Inspection::Variable> selves;
  auto visit = [&](const QjsSlot& slot) {
    const std::array lists{&selves, &scope.arguments, &scope.locals, &scope.closure};
    addVariable(*lists[slot.role], slot);
  };
  const QjsPosition position{trace.sites[site].scopes, static_cast<int>(definition.frameKind == FrameKind::Script),
                             static_cast<int>(definition.isArrow)};
  qjs_visit_frame(realm_.context(), &frame, position, visitorOf(visit));
  if (!selves.empty()) scope.self = selves.back();
  // With default values, QuickJS copies the parameters into variables of the same names.
  for (Inspection::Variable& argument : scope.arguments) {
    const auto copy = std::find_if(scope.locals.begin(), scope.locals.end(),
                                   [&](const auto& local) { return local.name == argument.name; });
    if (copy != scope.locals.end() && copy->text == argument.text) scope.locals.erase(copy);
  }
  return scope;
}

void Inspector::look(std::size_t depth) {
  const bool isTarget = step_ == target_;
  found_.clear();
  result_ = {};
  result_.frames.resize(isTarget ? depth : 0);
  // Innermost first, since its objects matter most when there are too many to list.
  const std::size_t outermost = isTarget ? 0 : depth - std::min<std::size_t>(depth, kFramesRemembered);
  for (std::size_t index = depth; index-- > outermost;) {
    const Recorder::Frame& traced = realm_.loop().recorder().frame(index);
    Inspection::Scope scope = scopeOf(realm_.probe().frames()[index].source, traced.callee, traced.site);
    if (isTarget) result_.frames[index] = std::move(scope);
  }
  auto visit = [&](const QjsSlot& slot) { addVariable(result_.globals, slot); };
  qjs_visit_globals(realm_.context(), visitorOf(visit));
  if (isTarget) lookAtSuspended(depth);
  lookAtObjects(0);
}

void Inspector::lookAtSuspended(std::size_t depth) {
  std::vector<ProbeFrame> frames;
  qjs_visit_suspended(
      realm_.context(),
      [](void* opaque, const ProbeFrame* frame) { static_cast<std::vector<ProbeFrame>*>(opaque)->push_back(*frame); },
      &frames);
  const auto onStack = std::span(realm_.probe().frames()).first(depth);
  for (const ProbeFrame& frame : frames) {
    const auto isThis = [&](const Probe::Frame& other) { return other.source.variables == frame.variables; };
    if (std::any_of(onStack.begin(), onStack.end(), isThis) || result_.suspended.size() == kMostSuspended) continue;
    const CalleeId callee = realm_.loop().trace().sites[frame.definition].callee;
    const Event& event = realm_.loop().trace().events[step_];
    // One that has just returned still looks suspended to QuickJS.
    const bool isLeaving = depth < realm_.probe().frames().size() && isThis(realm_.probe().frames()[depth]);
    if (isLeaving && event.kind != EventKind::Await && event.kind != EventKind::Yield) continue;
    result_.suspended.push_back(scopeOf(frame, callee, frame.suspension));
    result_.suspended.back().awaits = awaited_[frame.variables];
  }
}

// Describing an object finds more of them.
void Inspector::lookAtObjects(std::size_t from) {
  for (std::size_t index = from; index < found_.size(); ++index) {
    Inspection::Object object = describe(found_[index]);
    if (step_ == target_) result_.heap.push_back(std::move(object));
  }
}

Inspection::Object Inspector::describe(JSValueConst object) {
  static constexpr std::array<std::string_view, 8> kKinds{"object", "array", "function", "promise",
                                                          "map",    "set",   "error",    "other"};
  Inspection::Object described;
  auto visit = [&](const QjsSlot& slot) { addVariable(described.properties, slot); };
  const std::uint32_t count = qjs_visit_object(object, kMostProperties, visitorOf(visit));
  if (step_ < target_) return described;
  const bool isFunction = JS_IsFunction(realm_.context(), object) != 0;
  const JSValue name = isFunction ? qjs_function_name(object) : qjs_constructor_name(object);
  described.id = ids_[JS_VALUE_GET_PTR(object)];
  described.kind = kKinds[isFunction ? QJS_FUNCTION : qjs_object_kind(object)];
  described.label = Value::retain(realm_.context(), name).stringOr();
  described.more = count - std::min(count, kMostProperties);
  described.promise = qjs_promise_id(object);
  return described;
}

void Inspector::addGarbage(std::size_t depth) {
  const bool truncated = result_.truncated;
  const std::size_t reached = found_.size();
  for (std::size_t added = 0; added < kMostEarlierObjects; ++added) {
    const Sighting* latest = nullptr;
    for (const auto& [id, sighting] : sightings_) {
      if (sighting.step < step_ && (latest == nullptr || sighting.step > latest->step)) latest = &sighting;
    }
    if (latest == nullptr || sight(latest->object.raw()) == 0) break;
  }
  lookAtObjects(reached);
  result_.truncated = truncated;

  sightings_.clear();
  for (std::size_t index = 0; index < depth; ++index) {
    const SiteId site = realm_.loop().recorder().frame(index).site;
    qjs_clear_dead_variables(realm_.context(), &realm_.probe().frames()[index].source,
                             realm_.loop().trace().sites[site].scopes);
  }
  JS_RunGC(JS_GetRuntime(realm_.context()));
  for (std::size_t index = 0; index < found_.size(); ++index) {
    result_.heap[index].reachable = ids_.contains(JS_VALUE_GET_PTR(found_[index]));
  }
}

}  // namespace loopscope::js
