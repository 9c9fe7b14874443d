#pragma once

#include "hosts/browser/agent.h"

namespace loopscope::browser {

// When responses and their bodies arrive. guest/web/routes.ts decides what they hold.
class Network {
 public:
  explicit Network(Agent& agent) : agent_(agent) {}
  void bind(const Value& natives);

 private:
  Value request(const Call& call);
  Value requestAndBlock(const Call& call);
  Value readBody(const Call& call);
  Value awaitBody(const Call& call);
  Value rejectAborted(const Call& call);

  Moment arrival(const Value& latency);

  Agent& agent_;
};

}  // namespace loopscope::browser
