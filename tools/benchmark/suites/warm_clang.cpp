// The warm table again. tools/bench builds every suite whose name ends in `_clang` with Clang.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table("Warm, built with Clang",
              "taut is built with Clang. pugixml is the same binary as in the other tables.");
  add_warm_rows(suite, suite.inputs(), {taut_text, pugixml});
}
