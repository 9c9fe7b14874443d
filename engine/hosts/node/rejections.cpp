// The part of Process that reports rejected promises which nothing handles.
#include "hosts/node/process.h"

namespace loopscope::node {

void Process::trackRejection(Value promise, Value reason, bool handled) {
  const void* key = promise.identity();
  if (!handled) {
    const SiteId site = realm.siteOf(reason);
    rejections_[key] = {promise, std::move(reason), site, ++rejectionCount_, loop.context};
    unreported_.push_back(std::move(promise));
  } else if (const auto found = rejections_.find(key); found != rejections_.end()) {
    if (found->second.reported) handledLate_.push_back(found->second);
    rejections_.erase(found);
  }
}

// True if listeners ran, and so may have queued more.
bool Process::processRejections() {
  bool emitted = false;
  const auto runListeners = [&](std::string_view event, SiteId site, Work work) {
    loop.run(loop.add({.kind = "process-event", .detail = event, .site = site}, std::move(work)));
    emitted = true;
  };
  for (const Rejection& late : std::exchange(handledLate_, {})) {
    runListeners("rejectionHandled", late.site, [&] {
      const Value heard = emit("rejectionHandled", {late.promise});
      check(heard);
      if (!heard.isException() && !heard.truthy()) warn("warnHandledLate", {Value::number(late.id)});
    });
  }
  for (const Value& promise : std::exchange(unreported_, {})) {
    const auto found = rejections_.find(promise.identity());
    if (found == rejections_.end()) continue;
    found->second.reported = true;
    const Rejection rejection = found->second;
    runListeners("unhandledRejection", rejection.site, [&] { reportRejection(rejection); });
  }
  return emitted && !loop.stopped();
}

void Process::reportRejection(const Rejection& rejection) {
  loop.context = rejection.context;
  const Value& reason = rejection.reason;
  const Value heard = emit("unhandledRejection", {reason, rejection.promise});
  check(heard);
  if (heard.isException() || heard.truthy()) return;
  if (version.throwsUnhandledRejections) {
    const Value error = reason.isError() ? reason : callCore("wrapRejection", {reason});
    return error.isException() ? check(error) : fail(error, true, rejection.site);
  }
  loop.note({"rejection-only-warns", loop.running()});
  warn("warnUnhandled", {reason, Value::number(rejection.id)});
}

}  // namespace loopscope::node
