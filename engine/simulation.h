#pragma once

#include <memory>
#include <optional>
#include <string>

#include "hosts/registry.h"
#include "js/inspection.h"

namespace loopscope {

// All that a run depends on, besides its schedule.
struct Request {
  std::string script{};
  std::string html{};
  std::optional<bool> isModule{};
  // JSON that only hosts read.
  std::string settings = "{}";
  std::uint64_t seed = 1;
  Limits limits{};
  Window window{};
  // The markup is what the user pasted as the source.
  bool isPage = false;
};

// What the embedder lends to a run. It must outlive the run.
struct Environment {
  const HostEntry& host;
  const js::Libraries& libraries;
  Watchdog watchdog{};
  // Runs that share one start sooner.
  std::shared_ptr<js::Arena> arena = std::make_shared<js::Arena>();
  js::AskIntl askIntl{};
  js::Stack stack{};
};

// Runs a program to its end. `choices` gives the schedule and gets the decisions.
std::unique_ptr<Trace> simulate(const Request& request, const Environment& environment, Choices& choices);

// Runs it up to a step, and reads the variables and the heap there. The trace is what `inspection` refers to.
std::unique_ptr<Trace> inspect(const Request& request, const Environment& environment, Choices& choices, Step step,
                               Inspection& inspection);

}  // namespace loopscope
