#include "hosts/browser/messaging.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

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
    Port& receiver = ports_[port];
    --receiver.delivering;
    while (agent_.profile.portsQueueBacklog && receiver.next < receiver.messages.size()) {
      ++receiver.delivering;
      agent_.tasks.queue(receiver.messages[receiver.next++], kPortTasks);
    }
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

// A port that is not busy queues one task, or starts one trip that brings all its messages.
void Messaging::deliverNext(std::size_t id) {
  Port& port = ports_[id];
  if (!port.enabled || port.delivering > 0 || port.next == port.messages.size()) return;
  port.delivering = 1;
  if (!agent_.profile.portsTakeDetour) return agent_.tasks.queue(port.messages[port.next++], kPortTasks);

  Clock& clock = agent_.clock;
  const Nanos usual = kUsualDetour + (agent_.isLoading ? kUsualLoadWork : 0);
  const Moment back = clock.after(clock.now(), 0, usual, usual + clock.window().lateness);
  agent_.loop.wait(port.messages[port.next], kPorts, back, [this, id](ItemId) {
    ports_[id].delivering = 0;
    for (const ItemId message : std::exchange(ports_[id].messages, {})) agent_.tasks.admit(message, kPortTasks);
  });
  agent_.loop.note({"port-detour", port.messages[port.next]});
}

}  // namespace loopscope::browser
