#include "support.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace loopscope::test {

std::string readFile(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

Environment environmentOf(std::string_view host) {
  static const std::vector<HostEntry> hosts = allHosts();
  static const js::Libraries libraries = [] {
    js::Libraries found;
    for (const auto& file : std::filesystem::directory_iterator(PROJECT_DIR "/wasm-bindings/generated")) {
      if (file.path().extension() == ".bin") found[file.path().stem()] = readFile(file.path());
    }
    return found;
  }();
  const auto entry =
      std::find_if(hosts.begin(), hosts.end(), [&](const HostEntry& known) { return known.description.id == host; });
  if (entry == hosts.end()) throw std::invalid_argument("unknown host");
  return {*entry, libraries};
}

std::unique_ptr<Trace> run(const Request& request, std::string_view host, Schedule schedule) {
  Choices choices(std::move(schedule), false);
  return simulate(request, environmentOf(host), choices);
}

std::string outputOf(const Trace& trace) {
  std::string joined;
  for (const OutputLine& line : trace.output) {
    if (&line != trace.output.data()) joined += '|';
    joined += trace.texts[line.text];
  }
  return joined;
}

std::string outputOf(std::string script, std::string_view host) { return outputOf(*run({std::move(script)}, host)); }

}  // namespace loopscope::test
