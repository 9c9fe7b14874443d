#include "hosts/browser/messaging.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

constexpr Nanos kShortestDetour = 50 * kMicrosecond;
constexpr Nanos kUsualDetour = 200 * kMicrosecond;

}  // namespace

void Messaging::bind(const Value& natives) {
  agent_.define(natives, this,
                {{"postToWindow", &Messaging::postToWindow},
                 {"postToPort", &Messaging::postToPort},
                 {"enablePort", &Messaging::enablePort}});
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps
Value Messaging::postToWindow(const Call& call) {
  agent_.tasks.queue(agent_.addSteps({.kind = "window-message"}, call[0]), kMessageTasks);
  return {};
}

std::size_t Messaging::portOf(const Value& id) {
  const std::size_t port = toItem(id);
  if (port >= ports_.size()) ports_.resize(port + 1);
  return port;
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#message-port-post-message-steps
Value Messaging::postToPort(const Call& call) {
  const std::size_t port = portOf(call[0]);
  const ItemId item = agent_.loop.add({.kind = "port-message"}, [this, port, steps = call[1]] {
    agent_.reportIfThrown(agent_.realm.call(steps));
    if (agent_.profile.portsTakeDetour) return;
    ports_[port].delivering = false;
    deliverNext(port);
  });
  ports_[port].messages.push_back(item);
  deliverNext(port);
  if (agent_.loop.placeOf(item) == kNowhere) agent_.loop.hold(item, kPorts);
  return {};
}

Value Messaging::enablePort(const Call& call) {
  const std::size_t port = portOf(call[0]);
  ports_[port].enabled = true;
  deliverNext(port);
  return {};
}

// A port has one task in the queue at a time, or one trip under way that brings all its messages.
void Messaging::deliverNext(std::size_t id) {
  Port& port = ports_[id];
  if (!port.enabled || port.delivering || port.next == port.messages.size()) return;
  port.delivering = true;
  if (!agent_.profile.portsTakeDetour) return agent_.tasks.queue(port.messages[port.next++], kPortTasks);

  Clock& clock = agent_.clock;
  const Moment back = clock.after(clock.now(), kShortestDetour, kUsualDetour, kUsualDetour + clock.window().lateness);
  agent_.loop.wait(port.messages[port.next], kPorts, back, [this, id] {
    ports_[id].delivering = false;
    for (const ItemId message : std::exchange(ports_[id].messages, {})) agent_.tasks.admit(message, kPortTasks);
  });
  agent_.loop.note({"port-detour", port.messages[port.next]});
}

}  // namespace loopscope::browser
