// What the benchmark asks of the operating system: the clock, files and child processes.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace bench {

template <class Work>
double seconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::string read_file(const std::filesystem::path& path);

// Each runs a program found on the PATH, and throws unless it exits with 0. `run_command` discards the
// output.
void run_command(const std::vector<std::string>& arguments);
std::string output_of(const std::vector<std::string>& arguments);

}  // namespace bench
