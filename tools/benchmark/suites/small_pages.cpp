// The headline tables as a machine without huge pages would give them.
#include <sys/prctl.h>

#include <cerrno>
#include <system_error>

#include "tools/benchmark/parse_tables.hpp"

void bench::run_suite(Suite& suite) {
  if (prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot turn huge pages off");
  }
  const std::vector<Input> inputs = suite.inputs();
  const std::string note = "Transparent huge pages are turned off with `prctl(PR_SET_THP_DISABLE)`.";
  suite.table("Warm, without huge pages", note);
  add_warm_rows(suite, inputs, {taut_text, pugixml});
  suite.table("Cold, without huge pages", note);
  add_cold_rows(suite, inputs, {taut_text, pugixml});
}
