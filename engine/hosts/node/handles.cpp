// The part of Io that guest libraries drive, and the kernel's list of ready descriptors.
#include "hosts/node/io.h"

namespace loopscope::node {

ItemId Io::add(const Value& task, SiteId site) {
  const std::string kind = task["kind"].stringOr();
  const std::string detail = task["detail"].stringOr();
  ItemInfo info = process_.describe(kind, task["callback"], detail);
  if (site != 0 && loop_.recorder().site() == 0) info.site = site;
  return loop_.add(info, [this, task] {
    const Value result = process_.realm.call(task["run"]);
    again_ = result.isBoolean() && result.truthy();
    process_.check(result);
  });
}

Io::Handle* Io::find(std::uint32_t id) {
  const auto found = handles_.find(id);
  return found == handles_.end() ? nullptr : &found->second;
}

void Io::defineBindings(const Value& bindings) {
  js::Realm& realm = process_.realm;
  static constexpr auto kInteger = [](const Value& value) { return static_cast<std::uint32_t>(value.numberOr(0)); };
  realm.define(bindings, "submit", 0, [this](const Call& call) {
    const auto length = static_cast<Nanos>(call[1].numberOr(0) * kMillisecond);
    pool_.submit(add(call[0]), length, [this, effect = call[2]] { process_.check(process_.realm.call(effect)); });
    return Value();
  });
  realm.define(bindings, "settlePool", 0, [this](const Call&) {
    pool_.settle();
    return Value();
  });
  realm.define(bindings, "request", 0,
               [this](const Call& call) { return Value::number(request(add(call[0]), call[1])); });
  realm.define(bindings, "cancel", 0, [this](const Call& call) {
    loop_.cancel(kInteger(call[0]));
    return Value();
  });
  realm.define(bindings, "open", 0, [this](const Call& call) {
    handles_[++lastId_] = {call[0], process_.describe({}, {}).site, call[0]["isPort"].truthy()};
    return Value::number(lastId_);
  });
  realm.define(bindings, "update", 0, [this](const Call& call) {
    update(kInteger(call[0]), kInteger(call[1]));
    return Value();
  });
  realm.define(bindings, "defer", 0, [this](const Call& call) {
    loop_.enqueue(add(call[0]), kPending);
    return Value();
  });
  realm.define(bindings, "close", 0, [this](const Call& call) {
    close(kInteger(call[0]), call[1]);
    return Value();
  });
}

void Io::update(std::uint32_t id, unsigned flags) {
  Handle* handle = find(id);
  if (handle == nullptr) return;
  const unsigned before = std::exchange(handle->flags, flags);
  keepingAlive_ += (flags & kKeepsAlive) / kKeepsAlive;
  keepingAlive_ -= (before & kKeepsAlive) / kKeepsAlive;
  if ((flags & kWatched) == 0) {
    handle->registered = false;
  } else if ((before & kWatched) == 0) {
    if (!handle->isPort) unregistered_.push_back(id);
    if (handle->shown == 0) loop_.hold(handle->shown = add(handle->owner, handle->site), kHandles);
  }
  if (!handle->isReady()) return;
  if (handle->registered) list(id);
  if (handle->isPort && !asyncListed_) {
    asyncListed_ = true;
    ready_.push_back(0);
  }
}

void Io::close(std::uint32_t id, const Value& task) {
  update(id, 0);
  const Handle* handle = find(id);
  if (handle == nullptr) return;
  loop_.cancel(handle->event);
  loop_.cancel(handle->shown);
  closing_.push_back(add(task, handle->site));
  loop_.enqueue(closing_.back(), kClosing);
  handles_.erase(id);
}

void Io::list(std::uint32_t id) {
  Handle& handle = *find(id);
  if (handle.listed) return;
  handle.listed = loop_.clock().now();
  ready_.push_back(id);
}

// As in epoll, a descriptor that was served keeps its place until a poll finds that it has nothing more.
void Io::refreshReadyList() {
  for (const std::uint32_t id : std::exchange(unregistered_, {})) {
    Handle* handle = find(id);
    if (handle == nullptr || (handle->flags & kWatched) == 0) continue;
    handle->registered = true;
    if (handle->isReady()) list(id);
  }
  std::erase_if(ready_, [this](std::uint32_t id) {
    Handle* handle = find(id);
    if (handle == nullptr) return id != 0;
    if (!handle->isReady()) handle->listed.reset();
    return !handle->isReady();
  });
}

void Io::queueEvent(Handle& handle, bool isFollowUp) {
  if (!handle.isReady() && !isFollowUp) return loop_.cancel(std::exchange(handle.event, 0));
  if (handle.event != 0) return;
  const Value task = process_.realm.call(handle.owner["nextEvent"], {Value::boolean(isFollowUp)});
  process_.check(task);
  if (task.isObject()) loop_.enqueue(handle.event = add(task, handle.site), kPoll);
}

}  // namespace loopscope::node
