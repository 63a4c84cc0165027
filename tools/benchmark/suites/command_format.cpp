// `taut format` against `xmllint --format`, as whole processes.
#include "tools/benchmark/suite.hpp"
#include "tools/benchmark/system.hpp"

namespace bench {

void run_suite(Suite& suite) {
  suite.table("Formatting",
              "`taut format` against `xmllint --format`, as whole processes with the output discarded. Each "
              "gets all the files of a row at once.");
  for (const Input& input : suite.inputs()) {
    std::vector<std::string> taut{TAUT_PROGRAM, "format"};
    std::vector<std::string> xmllint{"xmllint", "--format"};
    taut.insert(taut.end(), input.files.begin(), input.files.end());
    xmllint.insert(xmllint.end(), input.files.begin(), input.files.end());
    suite.time(input.name, input.bytes,
               {{"taut", [&] { run_command(taut); }}, {"xmllint", [&] { run_command(xmllint); }}});
  }
}

}  // namespace bench
