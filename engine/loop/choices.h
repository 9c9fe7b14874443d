#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "trace/ids.h"

namespace loopscope {

using Schedule = std::vector<std::uint32_t>;

struct Decision {
  std::string topic;
  // The step that the answer led to.
  Step step = 0;
  std::uint32_t answer = 0;
  std::uint32_t alternatives = 0;
  std::vector<ItemId> items{};
  std::optional<bool> outcome{};
};

// Answers choice points from a schedule, and with 0, the usual answer, once that has run out.
struct Choices {
  // `everyChoice` is for a search, which must learn of choice points that it answers as usual too.
  Choices(Schedule answers, bool everyChoice) : schedule(std::move(answers)), open(everyChoice || !schedule.empty()) {}

  Decision& decide(Decision question) {
    const std::uint32_t answer = decisions.size() < schedule.size() ? schedule[decisions.size()] : 0;
    misfit = misfit || answer >= question.alternatives;
    question.answer = answer < question.alternatives ? answer : 0;
    return decisions.emplace_back(std::move(question));
  }

  Schedule schedule;
  // A run in the usual order needs no alternatives, and skips the work of finding them.
  bool open;
  std::vector<Decision> decisions;
  // The schedule gave an answer that its question does not have.
  bool misfit = false;
  // Too many moments were uncertain at once, and some were taken as exact.
  bool approximate = false;
};

}  // namespace loopscope
