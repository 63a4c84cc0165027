// First parses, where page faults count.
#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  suite.table(
      "Cold",
      "The same calls as the first parse in a new process, with the input already in memory. A row of "
      "many files is the first pass over all of them. In a virtual machine, the large rows can be several "
      "times slower while the host has yet to back the guest's free huge pages.");
  add_cold_rows(suite, suite.inputs(), all_parsers(suite));
}
