#include "js/probe.h"

#include <algorithm>
#include <cctype>

namespace loopscope::js {
namespace {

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

// In a chain written one call a line, each call starts at its own dot, not at the top of the chain.
std::size_t startOfLink(std::string_view callee) {
  std::size_t dot = callee.size();
  while (dot > 0 && isNameCharacter(callee[dot - 1])) --dot;
  if (dot < 2 || callee[dot - 1] != '.') return 0;
  --dot;
  if (callee[dot - 1] == '?') --dot;
  const std::size_t before = callee.find_last_not_of(" \t", dot - 1);
  return before != std::string_view::npos && (callee[before] == '\n' || callee[before] == '\r') ? dot : 0;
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
  if (site.kind == Site::Kind::Call) site.start += static_cast<std::uint32_t>(startOfLink(calleeText(id)));
  // The function that a host wraps a script in is that script.
  if (parsed.kind == PROBE_DEFINITION && parsed.start + shift < 0) site.frameKind = FrameKind::Script;
  if (site.frameKind == FrameKind::Script) {
    site.origin = Origin::None;
    const char* name = site.isModule ? "(module)" : "(script)";
    site.callee = append(trace_.callees, {trace_.texts.intern(isPlaced ? name : "(eval)"), id, 0, FrameKind::Script});
  }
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
  return site.extent <= text.size() ? text.substr(site.outerStart, site.extent - site.outerStart) : std::string_view();
}

std::string_view Probe::pendingCallee() const { return calleeText(pendingCall_); }

}  // namespace loopscope::js
