// Makes a program end its standard error with a line that gives its work and its peak memory.
#include <iostream>

#include "tests/faults/heap.hpp"
#include "tests/scaling/work.hpp"

namespace {

const struct Report {
  ~Report() { std::cerr << "cost " << taut::test::work_done() << ' ' << taut::test::heap().peak << '\n'; }
} report;

}  // namespace
