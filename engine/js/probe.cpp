#include "js/probe.h"

#include <algorithm>
#include <cctype>

namespace loopscope::js {
namespace {

// About what optimised code takes, so that a counted loop blocks for as long as it really would.
constexpr Nanos kOperationCost = 1;
constexpr Nanos kNativeCallCost = 20;
// One native call can take long in real time, as sorting a large array does.
constexpr std::uint32_t kNativeCallsBetweenChecks = 64;

bool isNameCharacter(char character) {
  const auto byte = static_cast<unsigned char>(character);
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

// `console.log` and `new Promise` as written; of `a().b().then`, only `then`.
std::string_view displayName(std::string_view callee) {
  constexpr std::size_t kLongestPath = 48;
  const std::string_view path = callee.starts_with("new ") ? callee.substr(4) : callee;
  const auto inPath = [](char character) { return isNameCharacter(character) || character == '.'; };
  if (path.size() <= kLongestPath && std::all_of(path.begin(), path.end(), inPath)) return callee;
  const auto length = std::find_if_not(callee.rbegin(), callee.rend(), isNameCharacter) - callee.rbegin();
  return callee.substr(callee.size() - static_cast<std::size_t>(length));
}

}  // namespace

SiteId Probe::reserveSite(const std::uint8_t* source) {
  // Any other text comes from `eval` or `Function`, and belongs to the snippet if the snippet called those.
  const bool isSnippets =
      reinterpret_cast<const char*>(source) == compiling.text || (!frames_.empty() && depth_ == frames_.back().depth);
  return isSnippets ? append(trace_.sites, {}) : 0;
}

void Probe::defineSite(SiteId id, const ProbeSite& parsed) {
  const bool isPlaced = reinterpret_cast<const char*>(parsed.source) == compiling.text;
  const std::int64_t shift = isPlaced ? compiling.shift : 0;
  const auto place = [&](std::uint32_t offset) {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(0, offset + shift));
  };
  Site& site = trace_.sites[id];
  site = {static_cast<Site::Kind>(parsed.kind),
          isPlaced ? compiling.origin : Origin::None,
          static_cast<FrameKind>(parsed.frame_kind),
          place(parsed.start),
          place(parsed.end),
          place(parsed.outer_start),
          place(parsed.extent),
          0,
          parsed.scopes,
          parsed.is_module != 0,
          parsed.is_arrow != 0};
  // The function that a host wraps a script in is that script.
  if (parsed.kind == PROBE_DEFINITION && parsed.start + shift < 0) site.frameKind = FrameKind::Script;
  if (site.frameKind == FrameKind::Script) {
    site.origin = Origin::None;
    const char* name = site.isModule ? "(module)" : "(script)";
    site.callee = append(trace_.callees, {trace_.texts.intern(isPlaced ? name : "(eval)"), id, 0, FrameKind::Script});
  }
}

bool Probe::reach(SiteId site) {
  if (!loop_.operate()) return false;
  loop_.clock().advance(kOperationCost);
  const Site::Kind kind = trace_.sites[site].kind;
  pendingCall_ = kind == Site::Kind::Call ? site : 0;
  if (kind <= Site::Kind::Loop) {
    recorder_.statement(site);
  } else {
    recorder_.moveTo(site);
  }
  return true;
}

bool Probe::enter(const ProbeFrame& frame) {
  const SiteId call = std::exchange(pendingCall_, 0);
  const bool isCallback = std::exchange(expectsCallback_, false);
  if (++depth_ > loop_.limits().callDepth) {
    loop_.hint("call-depth", std::to_string(loop_.limits().callDepth));
    qjs_throw_stack_overflow(context_);
    return false;
  }
  CalleeId callee = 0;
  if (frame.definition != 0) {
    const Site& definition = trace_.sites[frame.definition];
    // A module's body is entered twice, the first time only to hoist its functions.
    const bool onlyHoists = definition.isModule && JS_IsBool(frame.this_value) != 0;
    if (onlyHoists) return true;
    callee = definition.callee != 0 && frame.suspension == 0
                 ? definition.callee
                 : calleeOf(frame.function, frame.definition, frame.suspension);
  } else {
    if (++nativeCalls_ % kNativeCallsBetweenChecks == 0) loop_.checkLimits();
    if (loop_.stopped()) {
      qjs_throw_uncatchable(context_);
      return false;
    }
    if (call == 0 && !isCallback) return true;
    loop_.clock().advance(kNativeCallCost);
    callee = call != 0 ? calleeAtCall(call, frame.function) : calleeOf(frame.function, 0);
  }
  frames_.push_back({frame, depth_});
  recorder_.push(trace_.callees[callee].suspension != 0 ? EventKind::Resume : EventKind::Call, callee);
  return true;
}

void Probe::exit(ProbeExit how, JSValueConst exception) {
  pendingCall_ = 0;
  if (frames_.empty() || frames_.back().depth != depth_) {
    --depth_;
    return;
  }
  const SiteId site = recorder_.site();
  CalleeId callee = recorder_.callee();
  EventKind kind = EventKind::Return;
  if (how == PROBE_THREW) {
    // Running out of memory must end the run here, before anything reports it as the snippet's error.
    loop_.checkLimits();
    kind = EventKind::Throw;
    if (throwSite(exception) == 0) {
      lastThrown_ = Value::retain(context_, exception);
      lastThrowSite_ = site;
    }
  } else if (how != PROBE_RETURNED) {
    kind = how == PROBE_AWAITED ? EventKind::Await : EventKind::Yield;
    callee = calleeOf(frames_.back().source.function, frames_.back().source.definition, site);
  }
  recorder_.pop(kind, callee);
  frames_.pop_back();
  --depth_;
}

SiteId Probe::throwSite(JSValueConst error) const {
  return JS_SameValue(context_, error, lastThrown_.raw()) != 0 ? lastThrowSite_ : 0;
}

CalleeId Probe::calleeOf(JSValueConst function, SiteId definition, SiteId suspension) {
  const auto name = [&] { return Value::retain(context_, qjs_function_name(function)).stringOr(); };
  if (definition == 0) return JS_IsObject(function) != 0 ? nativeCallee(name()) : 0;
  Site& site = trace_.sites[definition];
  if (site.callee == 0)
    site.callee = append(trace_.callees, {trace_.texts.intern(name()), definition, 0, site.frameKind});
  if (suspension == 0) return site.callee;
  CalleeId& resumption = resumptions_[suspension];
  if (resumption == 0) {
    Callee row = trace_.callees[site.callee];
    row.suspension = suspension;
    resumption = append(trace_.callees, row);
  }
  return resumption;
}

CalleeId Probe::nativeCallee(std::string_view name) {
  const TextId text = trace_.texts.intern(name);
  CalleeId& callee = natives_[text];
  if (callee == 0) callee = append(trace_.callees, {.name = text});
  return callee;
}

CalleeId Probe::calleeAtCall(SiteId site, JSValueConst function) {
  CalleeId& callee = trace_.sites[site].callee;
  if (callee != 0) return callee;
  const std::string_view name = displayName(calleeText(site));
  if (name.empty()) return calleeOf(function, 0);
  return callee = nativeCallee(name);
}

std::string_view Probe::calleeText(SiteId call) const {
  const Site& site = trace_.sites[call];
  if (site.origin == Origin::None) return {};
  const std::string_view text = trace_.source(site.origin).text();
  return site.extent <= text.size() ? text.substr(site.start, site.extent - site.start) : std::string_view();
}

std::string_view Probe::pendingCallee() const { return calleeText(pendingCall_); }

}  // namespace loopscope::js
