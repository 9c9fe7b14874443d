#include "simulation.h"

namespace loopscope {

std::unique_ptr<Trace> simulate(const Request& request, const Environment& environment, Choices& choices,
                                const Observer& observer) {
  auto trace = std::make_unique<Trace>(request.script, request.html);
  Loop loop(*trace, choices, environment.host.description, request.limits, request.window, environment.watchdog);
  js::Realm realm(loop, environment.libraries, request.settings, request.seed);
  const std::unique_ptr<Host> host = environment.host.create(realm, {request.script, request.html, request.isModule});
  const std::shared_ptr<void> observation = observer ? observer(realm) : nullptr;
  host->run();
  loop.stop({});
  return trace;
}

}  // namespace loopscope
