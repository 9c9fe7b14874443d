#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "js/quickjs/internals.h"
#include "js/value.h"
#include "loop/loop.h"

namespace loopscope::js {

// Turns what QuickJS reports about code and frames into the trace. Frames of the snippet are shown, and so is a native
// or library function that the snippet or the loop calls directly; what those call among themselves is not.
class Probe {
 public:
  // Where the text being compiled lies in the user's source.
  struct Placement {
    const char* text = nullptr;
    Origin origin = Origin::None;
    // Added to offsets in `text`. Negative when the host has put code of its own in front.
    std::int64_t shift = 0;
  };
  enum class Reached : std::int8_t {
    Stopped = -1,
    GoesOn,
    MaySkipTurns = PROBE_MAY_SKIP_TURNS,
    MaySkipCall = PROBE_MAY_SKIP_CALL
  };
  struct Frame {
    ProbeFrame source;
    std::uint32_t depth;
  };

  Probe(Loop& loop, JSContext* context)
      : loop_(loop), recorder_(loop.recorder()), trace_(loop.trace()), context_(context) {}

  SiteId reserveSite(const std::uint8_t* source);
  void defineSite(SiteId id, const ProbeSite& site);
  Reached reach(SiteId site);
  void skipped(std::uint32_t probes, std::uint32_t steps);
  bool enter(const ProbeFrame& frame);
  void exit(ProbeExit how, JSValueConst exception);

  CalleeId calleeOf(JSValueConst function, SiteId definition, SiteId suspension = 0);
  // The next function entered is a callback of the snippet's, so it is shown even if it is native.
  void expectCallback(bool expected) { expectsCallback_ = expected; }
  // The source of the callee of the call being made, such as `user.greet`; empty if no call is.
  [[nodiscard]] std::string_view pendingCallee() const;
  // Where this value was thrown, if it is the latest that was.
  [[nodiscard]] SiteId throwSite(JSValueConst error) const;
  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

  // Whether the native that is running was reached straight from the snippet's code, not from a library's.
  [[nodiscard]] bool calledBySnippet() const {
    const Frame* caller = frames_.empty() ? nullptr : &frames_.back();
    return caller != nullptr && caller->source.definition != 0 && caller->depth + 1 == depth_;
  }

  Placement compiling;

 private:
  CalleeId calleeAtCall(SiteId site, JSValueConst function);
  CalleeId nativeCallee(std::string_view name);
  [[nodiscard]] std::string_view calleeText(SiteId call) const;

  Loop& loop_;
  Recorder& recorder_;
  Trace& trace_;
  JSContext* context_;

  std::vector<Frame> frames_;
  // Counts hidden frames too.
  std::uint32_t depth_ = 0;
  SiteId pendingCall_ = 0;
  bool expectsCallback_ = false;
  std::uint32_t nativeCalls_ = 0;
  std::uint32_t foldedTurns_ = 0;
  std::uint32_t eagerSkips_ = 0;
  std::unordered_map<SiteId, CalleeId> resumptions_;
  std::unordered_map<TextId, CalleeId> natives_;
  Value lastThrown_;
  SiteId lastThrowSite_ = 0;
};

}  // namespace loopscope::js
