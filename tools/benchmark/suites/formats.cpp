// Input that pugixml cannot read in full, beside the conforming parsers.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table("Encodings and entities",
              "`taut::load_bytes`, warm, on real files, most of them rewritten as [Inputs](#inputs) says. "
              "In XHTML taut expands the named characters, which the other two skip.");
  add_warm_rows(suite, suite.inputs("formats"), {taut_bytes, expat, libxml2});
}
