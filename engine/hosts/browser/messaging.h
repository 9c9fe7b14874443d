#pragma once

#include <vector>

#include "hosts/browser/agent.h"

namespace loopscope::browser {

// https://html.spec.whatwg.org/multipage/web-messaging.html
class Messaging {
 public:
  explicit Messaging(Agent& agent) : agent_(agent) {}
  void bind(const Value& natives);

 private:
  struct Port {
    // Messages that are no tasks yet, from `next` on.
    std::vector<ItemId> messages;
    std::size_t next = 0;
    bool enabled = false;
    // How many tasks or trips are under way.
    std::size_t delivering = 0;
  };

  Value postToWindow(const Call& call);
  Value postToPort(const Call& call);
  Value enablePort(const Call& call);

  std::size_t portOf(const Value& id);
  void deliverNext(std::size_t port);

  Agent& agent_;
  std::vector<Port> ports_;
};

}  // namespace loopscope::browser
