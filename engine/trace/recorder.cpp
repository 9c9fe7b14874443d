#include "trace/recorder.h"

namespace loopscope {

void Recorder::write(EventKind kind, std::uint32_t subject, SiteId site, std::size_t depth) {
  if (sealed_) return;
  const Event event{time_, kind, subject, site, depth == 0 ? kNever : stack_[depth - 1].pushed};
  trace_.events.push_back(event);
  if (onStep) onStep(trace_.steps() - 1, depth + (event.pushesFrame() ? 1 : 0));
}

void Recorder::statement(SiteId site) {
  if (folded_ && endsFold(site)) unfold();
  moveTo(site);
  if (folded_ || startsFold(site)) {
    ++foldedSteps_;
    return;
  }
  write(EventKind::Statement, 0, site, stack_.size());
}

void Recorder::push(EventKind kind, CalleeId callee) {
  const SiteId caller = site();
  const Callee& target = trace_.callees[callee];
  SiteId start = target.suspension != 0 ? target.suspension : target.definition;
  if (target.kind == FrameKind::Native) start = caller;
  stack_.push_back({folded_ ? kNever : trace_.steps(), callee, start});
  if (folded_) {
    ++foldedSteps_;
    return;
  }
  write(kind, callee, caller, stack_.size() - 1);
}

void Recorder::pop(EventKind kind, CalleeId callee) {
  if (folded_ && stack_.size() == foldedDepth_) unfold();
  stack_.pop_back();
  if (folded_) {
    ++foldedSteps_;
    return;
  }
  write(kind, callee, site(), stack_.size());
}

void Recorder::skip(std::uint32_t steps) {
  foldedSteps_ += steps;
  // The count must fit an event, so the loop goes on in another fold.
  if (foldedSteps_ > INT32_MAX) unfold();
}

void Recorder::mark(EventKind kind, std::uint32_t subject, SiteId site) {
  lastMark_ = prepare();
  write(kind, subject, stack_.empty() ? site : this->site(), stack_.size());
}

void Recorder::seal(SiteId site) {
  mark(EventKind::End, 0, site);
  sealed_ = true;
}

bool Recorder::startsFold(SiteId site) {
  if (stack_.empty()) return false;
  if (trace_.sites[site].kind == Site::Kind::Loop) {
    if (site >= loops_.size()) loops_.resize(trace_.sites.size());
    LoopCount& loop = loops_[site];
    loop.plainTurns = loop.lastMark == lastMark_ ? loop.plainTurns + 1 : 0;
    loop.lastMark = lastMark_;
    folded_ = ++loop.turns > folding_.loopTurns && loop.plainTurns >= kPlainTurnsKept;
    foldedLoop_ = site;
    foldedDepth_ = stack_.size();
  }
  if (!folded_ && trace_.steps() - lastMark_ > folding_.plainSteps) {
    folded_ = true;
    foldedLoop_ = 0;
    foldedDepth_ = 1;
  }
  return folded_;
}

bool Recorder::endsFold(SiteId site) const {
  if (foldedLoop_ == 0 || stack_.size() != foldedDepth_) return false;
  const Site& loop = trace_.sites[foldedLoop_];
  const std::uint32_t start = trace_.sites[site].start;
  return start < loop.outerStart || start >= loop.extent;
}

// Writes the fold, then the calls that were entered during it and are still on the stack.
void Recorder::unfold() {
  folded_ = false;
  std::size_t depth = stack_.size();
  while (stack_[depth - 1].pushed == kNever) --depth;
  const auto stillRunning = static_cast<std::uint32_t>(stack_.size() - depth);
  write(EventKind::Fold, foldedSteps_ - stillRunning, foldedLoop_ != 0 ? foldedLoop_ : stack_[depth - 1].site, depth);
  foldedSteps_ = 0;
  for (; depth < stack_.size(); ++depth) {
    Frame& frame = stack_[depth];
    frame.pushed = trace_.steps();
    const bool resumed = trace_.callees[frame.callee].suspension != 0;
    write(resumed ? EventKind::Resume : EventKind::Call, frame.callee, stack_[depth - 1].site, depth);
  }
}

}  // namespace loopscope
