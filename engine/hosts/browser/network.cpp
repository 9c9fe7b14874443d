#include "hosts/browser/network.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

constexpr Nanos kUsualBodyLag = 500 * kMicrosecond;
constexpr Nanos kBodyLagWhileLoading = 1500 * kMicrosecond;

}  // namespace

void Network::bind(const Value& natives) {
  agent_.define(natives, this,
                {{"request", &Network::request},
                 {"requestAndBlock", &Network::requestAndBlock},
                 {"readBody", &Network::readBody},
                 {"awaitBody", &Network::awaitBody},
                 {"rejectAborted", &Network::rejectAborted}});
}

Moment Network::arrival(const Value& latency) {
  return agent_.clock.after(agent_.clock.now(), fromMilliseconds(latency["least"]), fromMilliseconds(latency["usual"]),
                            fromMilliseconds(latency["most"]));
}

// https://fetch.spec.whatwg.org/#queue-a-fetch-task
// Takes the kind, the URL, the latency, whether the answer is sample JSON, and the steps.
Value Network::request(const Call& call) {
  const ItemId item = agent_.addSteps({.kind = call[0].stringOr(), .detail = call[1].stringOr()}, call[4]);
  agent_.loop.wait(item, kNetwork, arrival(call[2]), [this](ItemId arrived) {
    agent_.tasks.admit(arrived, kNetworkTasks);
    agent_.tasks.mayOvertake(arrived);
  });
  if (call[3].truthy()) agent_.loop.note({.rule = "sample-response", .item = item, .text = call[1].stringOr()});
  return Value::number(item);
}

// https://xhr.spec.whatwg.org/#the-send()-method, with the synchronous flag set
Value Network::requestAndBlock(const Call& call) {
  const Nanos before = agent_.clock.shown();
  agent_.clock.sleepUntil(arrival(call[0]));
  agent_.loop.note({.rule = "request-blocks", .amount = toMilliseconds(agent_.clock.shown() - before)});
  return {};
}

// https://fetch.spec.whatwg.org/#body-fully-read
// Takes the request that the body came by (0 for a string, -1 for a Blob), the steps, and whether a stream's reader
// asks.
Value Network::readBody(const Call& call) {
  const BufferedBody buffered = agent_.profile.bufferedBody;
  const Value steps = call[1];
  const bool mayLag = call[0].numberOr(0) == agent_.task;
  const bool lags =
      call[0].numberOr(0) < 0 ||
      (mayLag && (buffered != BufferedBody::Microtask || agent_.loop.choose("body-lags", 2, {agent_.task}) == 1));
  if (lags) return awaitBody(call);
  if (buffered == BufferedBody::Microtask) {
    agent_.loop.note({"body-at-once"});
    return agent_.realm.call(steps);
  }
  if (buffered == BufferedBody::Task && call[2].truthy()) return agent_.realm.call(steps);
  const ItemId item = agent_.addSteps({.kind = "body"}, steps);
  if (buffered == BufferedBody::Task) {
    agent_.tasks.queue(item, kNetworkTasks);
  } else {
    agent_.tasks.queueAt(agent_.clock.now() + (agent_.isLoading ? kBodyLagWhileLoading : kUsualBodyLag), item, kNetwork,
                         kNetworkTasks);
  }
  return Value::number(item);
}

// A body follows its headers after a moment.
Value Network::awaitBody(const Call& call) {
  Clock& clock = agent_.clock;
  const ItemId item = agent_.addSteps({.kind = "body"}, call[1]);
  const Moment end = clock.after(clock.now(), 0, kUsualBodyLag, std::max(kUsualBodyLag, clock.window().io));
  agent_.tasks.queueAt(end, item, kNetwork, kNetworkTasks);
  return Value::number(item);
}

// https://fetch.spec.whatwg.org/#abort-fetch
Value Network::rejectAborted(const Call& call) {
  if (!agent_.profile.abortedFetchRejectsInTask) return agent_.realm.call(call[0]);
  const ItemId item = agent_.addSteps({.kind = "fetch-abort"}, call[0]);
  agent_.tasks.queue(item, kNetworkTasks);
  agent_.loop.note({"abort-rejects-later", item});
  return {};
}

}  // namespace loopscope::browser
