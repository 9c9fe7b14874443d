#pragma once

#include <deque>
#include <string>
#include <unordered_set>

#include "simulation.h"

namespace loopscope {

// Finds every result that a program can have, by running it under each schedule in turn: first the usual one, then
// those that depart from it at one choice point, then at two, and so on.
class Explorer {
 public:
  struct Attempt {
    Schedule schedule;
    std::unique_ptr<Trace> trace;
    // No earlier schedule gave this result.
    bool isNew = false;
  };

  explicit Explorer(Request request) : request_(std::move(request)) {}

  [[nodiscard]] bool done() const { return runs_ > 0 && forks_.empty(); }
  // Runs the next schedule. One that ends for want of a library does not count, and is tried again.
  Attempt next(const Environment& environment);

  [[nodiscard]] std::size_t runs() const { return runs_; }
  // Every schedule was run to the program's real end.
  [[nodiscard]] bool complete() const { return done() && !gaps_; }

 private:
  // The schedules that follow one run up to a choice point past its own schedule, and there answer otherwise.
  struct Fork {
    Schedule prefix;
    std::vector<std::uint32_t> alternatives;
    std::size_t point = 0;
    std::uint32_t answer = 1;
  };

  [[nodiscard]] Schedule nextSchedule() const;
  void advance();

  Request request_;
  std::deque<Fork> forks_;
  std::unordered_set<std::string> results_;
  std::size_t runs_ = 0;
  bool gaps_ = false;
};

}  // namespace loopscope
