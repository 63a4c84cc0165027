// One parser for many documents, as a server would use it.
#include "taut/parser.hpp"
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table(
      "A reused parser",
      "One `taut::Parser` for every parse, warm, on the inputs below 1 MB. A row of one file shows the "
      "best case, since the parser has met all of its names before.");
  for (const Input& input : suite.inputs()) {
    if (input.bytes >= 1'000'000) continue;
    taut::Parser parser;
    const auto reusing = [&] {
      for (const std::string& document : input.documents) keep(parser.parse_xml(document));
    };
    suite.time(input.name, input.bytes, {{"taut", reusing}, parsing(pugixml, input)});
  }
}
