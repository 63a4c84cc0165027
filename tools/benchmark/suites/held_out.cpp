// Inputs of other shapes and sizes, which show whether the headline holds on files that taut was not tuned
// to.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table("Held-out inputs", "The warm comparison on files that were not used for tuning.");
  add_warm_rows(suite, suite.inputs("held_out"), {taut_text, pugixml});
}
