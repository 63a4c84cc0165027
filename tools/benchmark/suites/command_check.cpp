// `taut check` against `xmllint --noout` and `xmlwf`, as whole processes.
#include <span>

#include "tools/benchmark/suite.hpp"
#include "tools/benchmark/system.hpp"

namespace bench {
namespace {

void add_row(Suite& suite, const std::string& name, std::size_t bytes,
             std::span<const std::filesystem::path> files) {
  const auto running = [&](std::vector<std::string> command) {
    command.insert(command.end(), files.begin(), files.end());
    return [command] { run_command(command); };
  };
  suite.time(name, bytes,
             {{"taut", running({TAUT_PROGRAM, "check"})},
              {"xmllint", running({"xmllint", "--noout"})},
              {"xmlwf", running({"xmlwf"})}});
}

}  // namespace

void run_suite(Suite& suite) {
  constexpr std::size_t large = 2'000'000;
  const std::vector<Input> inputs = suite.inputs();
  suite.table(
      "Checking large files",
      "`taut check` against `xmllint --noout` and `xmlwf`, as whole processes, on the files above 2 MB.");
  for (const Input& input : inputs) {
    if (input.bytes > large) add_row(suite, input.name, input.bytes, input.files);
  }

  suite.table("Checking small files",
              "The same, where starting the process counts. taut checks many files on all cores.");
  for (const Input& input : inputs) {
    if (input.bytes > large) continue;
    add_row(suite, input.name, 0, input.files);
    if (input.files.size() > 1)
      add_row(suite, "the first of " + input.name, 0, std::span(input.files).first(1));
  }
}

}  // namespace bench
