// The headline: repeated parses of real files.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table("Warm",
              "`taut::parse_xml(string_view)` with default options, and pugixml's `load_buffer` with "
              "`parse_full | parse_ws_pcdata`, repeated on one thread with the allocator keeping its pages. "
              "Copying the input and destroying the tree are timed too. pugixml and RapidXML leave out most "
              "well-formedness checks and all namespace and DTD processing. Expat builds no tree.");
  add_warm_rows(suite, suite.inputs(), all_parsers(suite));
}
