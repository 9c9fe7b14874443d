#pragma once

#include <span>
#include <string_view>

#include "trace/ids.h"

namespace loopscope {

// Somewhere an item can be. A PlaceId is an index into its host's list.
struct Place {
  enum class Role : std::uint8_t { Microtask, Task, Waiting };

  std::string_view id;
  std::string_view label;
  Role role;
  // Shown even in a run that never uses it.
  bool primary = false;
  // The phase that serves this queue.
  std::string_view phase{};
  int capacity = 0;
};

// Every host lists this first: the language puts its promise jobs there.
constexpr Place kMicrotaskQueue{"microtask", "Microtasks", Place::Role::Microtask, true};
constexpr PlaceId kMicrotasks = 0;

struct Phase {
  std::string_view id;
  std::string_view label;
};

// All that views know about a host.
struct HostDescription {
  std::string_view id;
  std::string_view label;
  std::string_view family;
  std::span<const Place> places;
  std::span<const Phase> phases;
};

// A runtime's scheduling rules. A host is made for one run.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  // Runs the program and then the event loop, until nothing is left to do or the loop has stopped.
  virtual void run() = 0;
};

}  // namespace loopscope
