#include "simulation.h"

#include "js/inspector.h"

namespace loopscope {
namespace {

std::unique_ptr<Trace> run(const Request& request, const Environment& environment, Choices& choices, Step step,
                           Inspection* inspection) {
  auto trace = std::make_unique<Trace>(request.script, request.html);
  trace->isPage = request.isPage;
  Loop loop(*trace, choices, environment.host.description, request.limits, request.window, environment.watchdog);
  js::Realm realm(loop, *environment.arena, environment.stack, environment.libraries, request.settings, request.seed);
  realm.hooks.askIntl = environment.askIntl;
  const std::unique_ptr<Host> host = environment.host.create(realm, {request.script, request.html, request.isModule});
  std::optional<js::Inspector> inspector;
  if (inspection != nullptr) inspector.emplace(realm, step, *inspection);
  // Only a stack that was begun this way can be put aside.
  if (loop.checkLimits()) environment.stack.callOnNew([](void* self) { static_cast<Host*>(self)->run(); }, host.get());
  loop.stop({});
  return trace;
}

}  // namespace

std::unique_ptr<Trace> simulate(const Request& request, const Environment& environment, Choices& choices) {
  return run(request, environment, choices, kNever, nullptr);
}

std::unique_ptr<Trace> inspect(const Request& request, const Environment& environment, Choices& choices, Step step,
                               Inspection& inspection) {
  return run(request, environment, choices, step, &inspection);
}

}  // namespace loopscope
