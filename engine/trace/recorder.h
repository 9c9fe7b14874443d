#pragma once

#include <functional>
#include <vector>

#include "trace/trace.h"

namespace loopscope {

// Appends events to a trace, keeps the visible call stack, and folds long stretches of plain code.
class Recorder {
 public:
  struct Frame {
    Step pushed;
    CalleeId callee;
    SiteId site;
  };
  struct Folding {
    // Turns of a loop that are kept.
    std::uint64_t loopTurns;
    // Steps of plain code in a row that are kept, loop or not.
    std::uint64_t plainSteps;
  };

  Recorder(Trace& trace, const Nanos& time, Folding folding) : trace_(trace), time_(time), folding_(folding) {}

  void statement(SiteId site);
  // The top frame reaches a call or an `await`, which is no step by itself.
  void moveTo(SiteId site) {
    if (!stack_.empty()) stack_.back().site = site;
  }
  void push(EventKind kind, CalleeId callee);
  void pop(EventKind kind, CalleeId callee);

  [[nodiscard]] bool isFolding() const { return folded_; }
  // Counts steps that were not even run into the fold.
  void skip(std::uint32_t steps);

  // The step that the next `mark` will be. Tables that name that step are filled in between the two calls.
  Step prepare() {
    if (folded_) unfold();
    return trace_.steps();
  }
  // Any event but plain code. `site` is used when nothing is on the stack.
  void mark(EventKind kind, std::uint32_t subject, SiteId site = 0);
  // Writes the last event; later ones are dropped.
  void seal(SiteId site);

  [[nodiscard]] SiteId site() const { return stack_.empty() ? 0 : stack_.back().site; }
  [[nodiscard]] CalleeId callee() const { return stack_.back().callee; }
  [[nodiscard]] const Frame& frame(std::size_t index) const { return stack_[index]; }

  // Called after each event, with the number of frames that the trace then shows.
  std::function<void(Step, std::size_t)> onStep;

 private:
  struct LoopCount {
    std::uint64_t turns = 0;
    std::uint64_t plainTurns = 0;
    Step lastMark = kNever;
  };

  // A loop that keeps queueing or printing stays unfolded.
  static constexpr std::uint64_t kPlainTurnsKept = 3;

  void write(EventKind kind, std::uint32_t subject, SiteId site, std::size_t depth);
  [[nodiscard]] bool startsFold(SiteId site);
  [[nodiscard]] bool endsFold(SiteId site) const;
  void unfold();

  Trace& trace_;
  const Nanos& time_;
  Folding folding_;
  std::vector<Frame> stack_;
  std::vector<LoopCount> loops_;
  Step lastMark_ = 0;
  bool sealed_ = false;

  bool folded_ = false;
  SiteId foldedLoop_ = 0;
  std::size_t foldedDepth_ = 0;
  std::uint32_t foldedSteps_ = 0;
};

}  // namespace loopscope
