// Runs the host that docs/hosts.md builds. CMake copies its code out of that page.
#include <doctest/doctest.h>

#include "explore/explorer.h"
#include "support.h"

using namespace loopscope;

namespace loopscope::shell {
void addHosts(std::vector<HostEntry>& hosts);
}

namespace {

Environment shellEnvironment() {
  static const HostEntry host = [] {
    std::vector<HostEntry> hosts;
    shell::addHosts(hosts);
    return hosts.at(0);
  }();
  return {host, test::environmentOf("node26").libraries};
}

std::unique_ptr<Trace> runOnShell(std::string script) {
  Choices choices({}, false);
  return simulate({std::move(script)}, shellEnvironment(), choices);
}

}  // namespace

TEST_CASE("the documented shell runs timers by their delay, with microtasks between them") {
  const auto trace = runOnShell(R"(
    setTimeout(() => console.log('late'), 20);
    setTimeout(() => { console.log('early'); Promise.resolve('job').then(console.log); }, 10);
    Promise.resolve('first job').then(console.log);
    console.log('script');)");
  CHECK(test::outputOf(*trace) == "script|first job|early|job|late");
  CHECK(trace->end.reason == End::Reason::Idle);
}

TEST_CASE("the documented shell ends at an uncaught error") {
  const auto trace = runOnShell("setTimeout(() => { throw new Error('boom'); }); setTimeout(console.log, 5);");
  CHECK(test::outputOf(*trace) == "Uncaught Error: boom");
  CHECK(trace->end.reason == End::Reason::Uncaught);
}

TEST_CASE("the search finds the documented shell's races") {
  const Environment environment = shellEnvironment();
  Explorer explorer({"setTimeout(() => console.log('a'), 1); setTimeout(() => console.log('b'), 0.5);"});
  std::vector<std::string> orders;
  while (!explorer.done()) {
    const Explorer::Attempt attempt = explorer.next(environment);
    if (attempt.isNew) orders.push_back(test::outputOf(*attempt.trace));
  }
  CHECK(orders == std::vector<std::string>{"b|a", "a|b"});
}
