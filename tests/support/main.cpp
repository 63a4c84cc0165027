// The entry point of every test program.
#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"
#include "tests/support/skip.hpp"

int main(int argc, char** argv) {
  // Catch2 2 returns the number of failures, which could equal the status of a skip.
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return taut::test::any_skipped() ? TAUT_SKIPPED_STATUS : 0;
}
