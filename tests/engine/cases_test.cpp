// Runs the recorded cases natively, for the sanitizers. tests/api/cases.test.ts checks their orders.
#include <doctest/doctest.h>

#include "explore/explorer.h"
#include "support.h"

using namespace loopscope;

TEST_CASE("every recorded case runs to its end, under other schedules too") {
  constexpr std::size_t kSchedules = 3;
  const std::string routes = test::readFile(PROJECT_DIR "/tests/support/routes.json");
  std::size_t runs = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(PROJECT_DIR "/tests/cases")) {
    std::filesystem::path file = entry.path();
    if (file.extension() != ".js" && file.extension() != ".mjs") continue;
    const bool isModule = file.extension() == ".mjs";
    const std::string stem = file.replace_extension();
    const std::string recorded = test::readFile(stem + ".observed.json");
    const std::string options = test::readFile(stem + ".options.json");
    // A case's own routes come later, and so win.
    std::string settings = R"({"routes":)" + routes;
    settings += options.empty() ? "}" : "," + options.substr(1);
    const Request request{test::readFile(entry.path()), test::readFile(stem + ".html"), isModule, settings};
    for (const char* host : {"chromium", "webkit", "node26", "node10"}) {
      if (recorded.find('"' + std::string(host) + "\":") == std::string::npos) continue;
      INFO(stem, " on ", std::string(host));
      Explorer explorer(request);
      for (std::size_t count = 0; count < kSchedules && !explorer.done(); ++count, ++runs) {
        const Explorer::Attempt attempt = explorer.next(test::environmentOf(host));
        CHECK(attempt.trace->end.reason <= End::Reason::Uncaught);
      }
    }
  }
  CHECK(runs > 300);
}
