#pragma once

#include <filesystem>
#include <string>

#include "simulation.h"

namespace loopscope::test {

std::string readFile(const std::filesystem::path& path);

// The named host, with the guest libraries of the WebAssembly build: bytecode is the same for both.
Environment environmentOf(std::string_view host);

std::unique_ptr<Trace> run(const Request& request, std::string_view host = "chromium", Schedule schedule = {});

// The output's lines, joined by `|`.
std::string outputOf(const Trace& trace);
std::string outputOf(std::string script, std::string_view host = "chromium");

}  // namespace loopscope::test
