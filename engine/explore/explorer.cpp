#include "explore/explorer.h"

namespace loopscope {
namespace {

std::string resultOf(const Trace& trace) {
  std::string result(1, static_cast<char>(trace.end.reason));
  const auto add = [&](std::string_view text) { result.append(std::to_string(text.size())).append(":").append(text); };
  for (const OutputLine& line : trace.output) {
    result += static_cast<char>(line.level);
    add(trace.texts[line.text]);
  }
  add(trace.pageText);
  return result;
}

}  // namespace

Schedule Explorer::nextSchedule() const {
  if (forks_.empty()) return {};
  const Fork& fork = forks_.front();
  Schedule schedule = fork.prefix;
  schedule.resize(schedule.size() + fork.point);
  schedule.push_back(fork.answer);
  return schedule;
}

void Explorer::advance() {
  if (forks_.empty()) return;
  Fork& fork = forks_.front();
  if (++fork.answer < fork.alternatives[fork.point]) return;
  fork.answer = 1;
  if (++fork.point == fork.alternatives.size()) forks_.pop_front();
}

Explorer::Attempt Explorer::next(const Environment& environment) {
  Choices choices(nextSchedule(), true);
  Attempt attempt{choices.schedule, simulate(request_, environment, choices)};
  const End::Reason reason = attempt.trace->end.reason;
  if (reason == End::Reason::MissingLibrary) return attempt;

  advance();
  const bool cutShort = reason == End::Reason::Limit || reason == End::Reason::Unsupported;
  gaps_ = gaps_ || cutShort || choices.approximate;
  // Runs that are cut short differ in where they stop, which is no race.
  const bool counts = runs_++ == 0 || reason != End::Reason::Limit;
  attempt.isNew = counts && results_.insert(resultOf(*attempt.trace)).second;

  Fork fork{attempt.schedule, {}};
  for (std::size_t point = fork.prefix.size(); point < choices.decisions.size(); ++point) {
    fork.alternatives.push_back(choices.decisions[point].alternatives);
  }
  if (!fork.alternatives.empty() && reason != End::Reason::Limit) forks_.push_back(std::move(fork));
  return attempt;
}

}  // namespace loopscope
