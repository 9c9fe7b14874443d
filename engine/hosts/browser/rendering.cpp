#include "hosts/browser/rendering.h"

#include <algorithm>

namespace loopscope::browser {
namespace {

// The display's phase is unknown; usually a page starts half-way between two refreshes.
constexpr Nanos kFirstRefresh = kFramePeriod / 2;

}  // namespace

Rendering::Rendering(Agent& agent) : agent_(agent), lastFrame_(kFirstRefresh) {
  agent.define(agent.realm.global(), this,
               {{"requestAnimationFrame", &Rendering::requestAnimationFrame},
                {"cancelAnimationFrame", &Rendering::cancelAnimationFrame}});
}

void Rendering::bind(const Value& natives) { agent_.define(natives, this, {{"invalidate", &Rendering::invalidate}}); }

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#dom-animationframeprovider-requestanimationframe
Value Rendering::requestAnimationFrame(const Call& call) {
  if (!call[0].isFunction()) return agent_.throwNotAFunction("requestAnimationFrame");
  callbacks_[++lastId_] =
      agent_.loop.post(kFrameCallbacks, agent_.realm.item("animation-frame", call[0]), [this, callback = call[0]] {
        agent_.reportIfThrown(agent_.realm.callBack(callback, {Value::number(toMilliseconds(lastFrame_))}));
      });
  requestFrame();
  return Value::number(lastId_);
}

Value Rendering::cancelAnimationFrame(const Call& call) {
  const std::optional<std::int32_t> id = toLong(agent_.realm, call[0]);
  if (!id) return Value::exception();
  if (const auto found = callbacks_.find(*id); found != callbacks_.end()) agent_.loop.cancel(found->second);
  return {};
}

// The page has changed. The argument says whether a ResizeObserver has something to report.
Value Rendering::invalidate(const Call& call) {
  const Nanos now = agent_.clock.shown();
  if (!paintDue_) paintDue_ = now + untilRefresh(now);
  if (call[0].truthy()) {
    observesResizes_ = true;
    requestFrame();
  }
  return {};
}

Nanos Rendering::untilRefresh(Nanos time) const {
  const Nanos phase = refresh_ ? refresh_->shown % kFramePeriod : kFirstRefresh;
  return kFramePeriod - (time + kFramePeriod - phase) % kFramePeriod;
}

std::optional<Moment> Rendering::awaitedFrame() const {
  if (!agent_.loop.isLive(frame_)) return std::nullopt;
  return frameDue_;
}

void Rendering::renderBeforeIdling() {
  if (!frameKeepsBeat_) agent_.tasks.mayOvertake(frame_, true);
}

void Rendering::requestFrame() {
  if (agent_.loop.isLive(frame_)) return;
  const Profile& profile = agent_.profile;
  const Moment now = agent_.clock.now();
  frame_ = agent_.loop.add({.kind = "frame"}, [this] { updateTheRendering(); });
  const bool wasOffBeat = profile.startsOffBeat && !frameKeepsBeat_;
  frameKeepsBeat_ = refresh_ && now.usual < refresh_->usual + kFramePeriod;
  if (frameKeepsBeat_) {
    const Nanos soonest = wasOffBeat ? now.usual - refresh_->usual : kFramePeriod;
    frameDue_ = agent_.clock.after(*refresh_, soonest, kFramePeriod, kFramePeriod);
  } else {
    frameDue_ = agent_.clock.after(now, 0, untilRefresh(now.shown), kFramePeriod);
    const bool atOnce =
        agent_.isHandlingInput ? profile.inputRendersAtOnce : profile.idlePageRendersAtOnce && !agent_.isLoading;
    agent_.tasks.mayOvertake(frame_, atOnce);
    if (atOnce) agent_.loop.note({agent_.isHandlingInput ? "frame-follows-input" : "frame-at-once", frame_});
  }
  agent_.loop.wait(frame_, kDisplay, frameDue_, [this](ItemId frame) {
    agent_.tasks.admit(frame, kRenderTasks);
    if (!frameKeepsBeat_) agent_.tasks.mayOvertake(frame);
  });
  const bool isHeldBack = agent_.isLoading && profile.idlePageRendersAtOnce;
  agent_.tasks.favourFrameFrom(isHeldBack ? kNeverNanos : lastFrame_ + profile.frameStarvation);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
void Rendering::updateTheRendering() {
  const Moment now = agent_.clock.now();
  const Nanos late = now.usual - frameDue_.usual;
  refresh_ = late < 0 ? now : frameDue_ + late / kFramePeriod * kFramePeriod;
  lastFrame_ = std::min(refresh_->shown, now.shown);
  runAnimationFrameCallbacks();
  if (observesResizes_) broadcastResizeObservations();
  if (paintDue_) paint(false);
}

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#run-the-animation-frame-callbacks
void Rendering::runAnimationFrameCallbacks() {
  // Those requested from here on wait for the next frame.
  for (const int last = lastId_; !callbacks_.empty() && callbacks_.begin()->first <= last;) {
    const ItemId callback = callbacks_.begin()->second;
    callbacks_.erase(callbacks_.begin());
    agent_.loop.run(callback);
    agent_.performMicrotaskCheckpoint();
  }
}

// https://drafts.csswg.org/resize-observer/#broadcast-resize-notifications-h
void Rendering::broadcastResizeObservations() {
  js::Realm& realm = agent_.realm;
  const Value dom = realm.library("browser-dom");
  // Each round only reports elements deeper than the last one's, so that observers cannot resize for ever.
  for (Value depth = Value::number(0); !agent_.loop.stopped();) {
    const Value round = realm.call(dom["gatherResizes"], {depth});
    const js::Values deliveries = round["deliveries"].elements();
    if (deliveries.empty()) {
      if (round["skipped"].truthy()) agent_.tellWindow("fireResizeLoopError");
      return;
    }
    for (const Value& delivery : deliveries) {
      agent_.loop.run(agent_.addSteps(realm.item("resize-observer", delivery["callback"]), delivery["steps"]));
      agent_.performMicrotaskCheckpoint();
    }
    depth = round["depth"];
  }
}

void Rendering::paintBy(Nanos time) {
  const bool isLast = time == kNeverNanos;
  if (isLast && paintIsOwed_ && !paintDue_) paintDue_ = agent_.clock.shown();
  if (!paintDue_ || *paintDue_ > time || awaitedFrame()) return;
  // Only the time that is shown moves on, which leaves every race as it was.
  Moment refresh = agent_.clock.now();
  refresh.shown = std::max(refresh.shown, *paintDue_);
  if (refresh.shown > agent_.clock.shown()) agent_.loop.idleUntil(refresh, 0);
  lastFrame_ = refresh.shown;
  agent_.enterPhase("render");
  paint(isLast);
}

void Rendering::paint(bool isLast) {
  paintDue_.reset();
  const Value markup = agent_.realm.call(agent_.realm.library("browser-dom")["paint"], {Value::boolean(isLast)});
  if (markup.isString()) {
    agent_.loop.paint(markup.stringOr());
  } else if (!paintIsOwed_) {
    agent_.loop.note({"paint-not-kept"});
  }
  paintIsOwed_ = !markup.isString();
}

}  // namespace loopscope::browser
