// `taut query` against `xmllint --xpath`, as whole processes.
#include <algorithm>
#include <string>
#include <utility>

#include "tools/benchmark/suite.hpp"
#include "tools/benchmark/system.hpp"

void bench::run_suite(Suite& suite) {
  const std::vector<Input> inputs = suite.inputs();
  suite.table(
      "Querying a file",
      "`taut query` against `xmllint --xpath`: whole processes, with the file in the page cache and the "
      "output discarded.");
  for (const auto& each : {std::pair{"gl.xml", "//command/proto/name/text()"},
                           {"Gio-2.0.gir", "count(//*[@deprecated])"},
                           {"kanjidic2.xml", "//character[misc/grade=1]/literal/text()"},
                           {"kanjidic2.xml", "//meaning/text()"},
                           {"vgmplay.xml", "//software[year > 1995]/description/text()"},
                           {"vgmplay.xml", "count(//rom)"}}) {
    const char* const query = each.second;
    const auto input = std::ranges::find(inputs, each.first, &Input::name);
    if (input == inputs.end()) continue;
    const std::string file = input->files.front();
    suite.time(input->name + ": `" + query + '`', input->bytes,
               {{"taut", [&] { run_command({TAUT_PROGRAM, "query", query, file}); }},
                {"xmllint", [&] { run_command({"xmllint", "--xpath", query, file}); }}});
  }
}
