// Inputs of other shapes and sizes, which show whether the headline holds beyond the main set.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table(
      "Held-out inputs",
      "The warm comparison on files of other shapes, from other packages. The parser was tuned without them, "
      "and then mended where they showed it slowest, so they are no longer a blind test.");
  add_warm_rows(suite, suite.inputs("held_out"), {taut_text, pugixml});
}
