// Remembers that a test was skipped.
#include "tests/support/skip.hpp"

#include <iostream>

namespace taut::test {
namespace {
bool skipped = false;
}  // namespace

void report_skipped(std::string_view reason) {
  std::cout << "Skipped: " << reason << '\n';
  skipped = true;
}

bool any_skipped() { return skipped; }

}  // namespace taut::test
