#include "js/promises.h"

#include <array>

#include "js/preview.h"

namespace loopscope::js {

// With no frame on the stack, it is the running job that acts, on behalf of the call that asked for it.
SiteId Promises::site() const {
  const SiteId current = loop_.recorder().site();
  return current != 0 ? current : loop_.trace().items[loop_.running()].site;
}

PromiseId Promises::created() {
  if (evaluatingModule && probe_.frames().empty()) return 0;
  const SiteId origin = site();
  const PromiseId promise = append(loop_.trace().promises, {.created = loop_.recorder().prepare(), .site = origin});
  loop_.recorder().mark(EventKind::PromiseCreated, promise, origin);
  return promise;
}

void Promises::locked(PromiseId promise, PromiseId follows) {
  if (promise == 0) return;
  Promise& row = loop_.trace().promises[promise];
  row.locked = loop_.recorder().prepare();
  row.follows = follows;
  loop_.recorder().mark(EventKind::PromiseLocked, promise, site());
}

void Promises::settled(PromiseId promise, JSValueConst value, bool rejected) {
  if (promise == 0) return;
  Promise& row = loop_.trace().promises[promise];
  row.settled = loop_.recorder().prepare();
  row.value = loop_.trace().texts.add(preview(context_, value));
  loop_.recorder().mark(rejected ? EventKind::PromiseRejected : EventKind::PromiseFulfilled, promise, row.site);
}

ItemInfo Promises::describe(JSValueConst handler, bool rejected, PromiseId promise) {
  const QjsHandler target = qjs_describe_handler(handler);
  const bool adopting = probe_.frames().empty();
  ItemInfo info{.kind = "internal", .promise = promise};
  switch (target.kind) {
    case QJS_HANDLER_NONE:
      info.kind = "pass-through";
      break;
    case QJS_HANDLER_CALLBACK:
      info.kind = rejected ? "catch" : "then";
      break;
    case QJS_HANDLER_FINALLY:
      info.kind = "finally";
      break;
    case QJS_HANDLER_AWAIT:
      info.kind = "await";
      break;
    case QJS_HANDLER_RESOLVER:
      info.kind = adopting ? "adopt" : "forward";
      return info;
    case QJS_HANDLER_COMBINATOR:
      info.kind = "combinator";
      break;
    case QJS_HANDLER_INTERNAL:
      return info;
  }
  info.callee = probe_.calleeOf(target.function, target.definition, target.suspension);
  return info;
}

ItemId Promises::reactionAdded(PromiseId promise, PromiseId derived, const JSValueConst* handlers) {
  const bool onlyRejection = JS_IsUndefined(handlers[0]) != 0 && JS_IsUndefined(handlers[1]) == 0;
  ItemInfo info = describe(handlers[onlyRejection ? 1 : 0], onlyRejection, promise);
  info.site = site();
  const ItemId item = loop_.describe(info);
  if (promise == 0) return item;
  if (derived != 0) loop_.trace().promises[derived].source = promise;
  loop_.trace().reactions.push_back(item);
  loop_.recorder().mark(EventKind::ReactionAdded, item, info.site);
  return item;
}

Work Promises::workOf(const ProbeJob& job, bool isCallback) {
  std::array<Value, PROBE_MOST_JOB_ARGUMENTS> arguments;
  for (int index = 0; index < job.argc; ++index) arguments[index] = Value::retain(context_, job.argv[index]);
  return [this, run = job.run, count = job.argc, arguments = std::move(arguments), isCallback] {
    std::array<JSValue, PROBE_MOST_JOB_ARGUMENTS> raw{};
    for (int index = 0; index < count; ++index) raw[index] = arguments[index].raw();
    probe_.expectCallback(isCallback);
    const Value result = Value::adopt(context_, run(context_, count, raw.data()));
    probe_.expectCallback(false);
    // A job turns errors into rejections, so this is the error that stops a run.
    if (result.isException()) JS_FreeValue(context_, JS_GetException(context_));
  };
}

void Promises::enqueue(const ProbeJob& job) {
  ItemId item = job.reaction;
  bool isCallback = false;
  if (job.kind == PROBE_JOB_THENABLE) {
    const QjsHandler then = qjs_describe_handler(job.subject);
    const CalleeId callee = then.definition != 0 ? probe_.calleeOf(then.function, then.definition) : 0;
    item = loop_.describe({.kind = "resolve-thenable", .callee = callee, .site = site(), .promise = job.promise});
  } else {
    // The reaction was described by the handler that it most likely needs. The outcome may call for the other.
    const Item& reaction = loop_.trace().items[item];
    const QjsHandlerKind handler = qjs_describe_handler(job.subject).kind;
    isCallback = handler == QJS_HANDLER_CALLBACK;
    if (isCallback || handler == QJS_HANDLER_NONE) {
      ItemInfo info = describe(job.subject, JS_ToBool(context_, job.argv[3]) != 0, job.promise);
      info.site = reaction.site;
      if (info.callee != reaction.callee || info.kind != loop_.trace().texts[reaction.kind]) {
        item = loop_.describe(info);
        loop_.setContext(item, loop_.contextOf(job.reaction));
      }
    }
  }
  loop_.activate(item, workOf(job, isCallback));
  loop_.enqueue(item, kMicrotasks);
}

}  // namespace loopscope::js
