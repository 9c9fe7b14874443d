#include "explore/explorer.h"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <set>

#include "js/console.h"
#include "support.h"

using namespace loopscope;

namespace {

constexpr std::array kPlaces{kMicrotaskQueue};

// `after(least, most, callback)` calls back after a whole number of milliseconds in that range. Unpruned, each such
// number is an answer of its own; pruned, the clock keeps the range and branches only where the order depends on it.
class RangeHost : public Host {
 public:
  RangeHost(js::Realm& realm, const Program& program, bool pruned) : realm_(realm), program_(program) {
    js::installConsole(realm, js::ConsoleStyle::Node);
    realm.define(realm.global(), "after", 3, [this, pruned](const js::Call& call) {
      const auto least = static_cast<Nanos>(call[0].numberOr(0));
      const auto most = static_cast<Nanos>(call[1].numberOr(0));
      Loop& loop = realm_.loop();
      waits_.push_back({pruned
                            ? loop.clock().after(now_, least * kMillisecond, least * kMillisecond, most * kMillisecond)
                            : now_ + (least + loop.choose("latency", most - least + 1)) * kMillisecond});
      callbacks_.push_back(call[2]);
      return js::Value();
    });
  }

  void run() override {
    if (const auto script = realm_.compileMain({program_.script}, false)) realm_.evaluate(*script);
    while (!waits_.empty()) {
      const auto first = static_cast<std::ptrdiff_t>(realm_.loop().clock().first(waits_, "first", kMillisecond));
      now_ = waits_[first].moment;
      const js::Value callback = callbacks_[first];
      waits_.erase(waits_.begin() + first);
      callbacks_.erase(callbacks_.begin() + first);
      realm_.callBack(callback);
    }
  }

 private:
  js::Realm& realm_;
  Program program_;
  Moment now_;
  std::vector<Clock::Contender> waits_;
  js::Values callbacks_;
};

HostEntry rangeHost(bool pruned) {
  return {{"ranges", "Ranges", "test", kPlaces, {}}, [pruned](js::Realm& realm, const Program& program) {
            return std::make_unique<RangeHost>(realm, program, pruned);
          }};
}

// Callbacks read and write one variable, which also decides what they go on to start.
std::string randomWaits(std::mt19937& random, int& budget) {
  std::string code;
  for (auto count = 1 + random() % 3; count > 0 && budget > 0; --count) {
    const std::string name = std::to_string(budget--);
    const auto least = random() % 4;
    code += "after(" + std::to_string(least) + ", " + std::to_string(least + random() % 3) + ", () => {";
    code += "shared = shared * 3 + " + name + ";";
    if (random() % 3 != 0) code += "console.log(" + name + ", shared);";
    if (random() % 2 == 0) code += (random() % 2 == 0 ? "if (shared % 2) {" : "{") + randomWaits(random, budget) + "}";
    code += "});";
  }
  return code;
}

struct Search {
  std::set<std::string> results;
  std::size_t runs;
};

Search search(const Request& request, const Environment& environment) {
  Explorer explorer(request);
  std::set<std::string> results;
  while (!explorer.done()) {
    const Explorer::Attempt attempt = explorer.next(environment);
    if (!attempt.isNew) continue;
    const std::string output = test::outputOf(*attempt.trace);
    REQUIRE(results.insert(output).second);
    Choices replay(attempt.schedule, false);
    REQUIRE(test::outputOf(*simulate(request, environment, replay)) == output);
  }
  REQUIRE(explorer.complete());
  return {results, explorer.runs()};
}

}  // namespace

TEST_CASE("the pruned search finds exactly the results of trying every timing, and each schedule replays") {
  const js::Libraries none;
  const HostEntry pruned = rangeHost(true);
  const HostEntry unpruned = rangeHost(false);
  std::mt19937 random(5);
  std::size_t races = 0;
  for (int round = 0; round < 80; ++round) {
    int budget = 5;
    const Request request{"let shared = 0;" + randomWaits(random, budget) + randomWaits(random, budget)};
    INFO(request.script);
    const Search few = search(request, {pruned, none});
    const Search all = search(request, {unpruned, none});
    REQUIRE(few.results == all.results);
    REQUIRE(few.runs <= all.runs);
    races += few.results.size() > 1 ? 1 : 0;
  }
  CHECK(races > 30);
}

TEST_CASE("overlapping waits take one run for each order") {
  const js::Libraries none;
  const Request request{"for (let i = 0; i < 4; i++) after(20, 300, () => console.log(i));"};
  const Search found = search(request, {rangeHost(true), none});
  CHECK(found.results.size() == 24);
  CHECK(found.runs == 24);
}

TEST_CASE("a search whose program never ends is not complete") {
  Request request{"setInterval(() => {}, 10);"};
  request.limits.callbacks = 50;
  Explorer explorer(request);
  explorer.next(test::environmentOf("chromium"));
  CHECK(explorer.done());
  CHECK_FALSE(explorer.complete());
}
