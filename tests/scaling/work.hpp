// Counts all the work of the parser, also what it does not account for itself.
#pragma once

#include <cstdint>

namespace taut::test {

// On this thread so far: one for each basic block, and for each 8 bytes that the C library went over.
std::uint64_t work_done();

}  // namespace taut::test
