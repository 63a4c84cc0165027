// Skipping a test whose input is missing, in a way that Catch2 2 and CTest both show.
#pragma once

#include <string_view>

namespace taut::test {

// Prints the reason. Unless a test fails, the program then exits with the status that CTest reads as skipped.
void report_skipped(std::string_view reason);

bool any_skipped();

}  // namespace taut::test
