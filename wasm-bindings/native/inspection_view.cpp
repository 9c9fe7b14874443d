// The part of TraceView that gives the shapes of wasm-bindings/types/inspection.ts.
#include "trace_view.h"

namespace loopscope::bindings {
namespace {

val valueOf(const Inspection::Variable& variable) {
  return Record().text("type", variable.type).text("text", variable.text).optionalId("id", variable.object);
}

val variablesOf(const std::vector<Inspection::Variable>& variables) {
  return listOf(variables, [](const Inspection::Variable& variable) -> val {
    return Record().text("name", variable.name).set("value", valueOf(variable));
  });
}

val objectOf(const Inspection::Object& object) {
  return Record()
      .number("id", object.id)
      .text("kind", object.kind)
      .text("label", object.label)
      .set("properties", variablesOf(object.properties))
      .number("more", object.more)
      .flag("reachable", object.reachable)
      .optionalId("promise", object.promise);
}

}  // namespace

val TraceView::inspection(const Inspection& inspection) {
  const auto scopeOf = [&](const Inspection::Scope& scope) -> Record {
    return Record()
        .text("name", frameName(scope.callee))
        .set("range", range(scope.site))
        .set("this", scope.self ? valueOf(*scope.self) : val::undefined())
        .set("arguments", variablesOf(scope.arguments))
        .set("locals", variablesOf(scope.locals))
        .set("closure", variablesOf(scope.closure));
  };
  const auto suspendedOf = [&](const Inspection::Scope& scope) -> val {
    return scopeOf(scope).text("by", scope.awaits != 0 ? "await" : "yield").optionalId("promise", scope.awaits);
  };
  return Record()
      .set("frames", listOf(inspection.frames, scopeOf))
      .set("globals", variablesOf(inspection.globals))
      .set("suspended", listOf(inspection.suspended, suspendedOf))
      .set("heap", listOf(inspection.heap, objectOf))
      .flag("truncated", inspection.truncated);
}

}  // namespace loopscope::bindings
