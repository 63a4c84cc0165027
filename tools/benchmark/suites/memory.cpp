// What a tree costs to hold.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table("Memory",
              "How much a new process's resident memory has grown while it holds the tree, less the size of "
              "the input. A row of many files holds all their trees at once.",
              Unit::bytes);
  add_memory_rows(suite, suite.inputs(), {taut_text, pugixml, libxml2});
}
