// Counts and fails what this thread takes from `new` and `malloc`. See taut_meter_heap in
// cmake/testing.cmake.
#pragma once

#include <cstddef>
#include <cstdint>

namespace taut::test {

struct Heap {
  // Lets `count` more allocations succeed. Then the next one fails, or every one does.
  void fail_after(std::size_t count, bool only_once) {
    first_failure = calls + count;
    last_failure = only_once ? first_failure : SIZE_MAX;
  }
  // Tells whether any has failed.
  bool stop_failing() {
    const bool has_failed = calls > first_failure;
    first_failure = SIZE_MAX;
    return has_failed;
  }

  std::ptrdiff_t held = 0;
  std::ptrdiff_t peak = 0;
  std::size_t calls = 0;
  std::size_t first_failure = SIZE_MAX;
  std::size_t last_failure = SIZE_MAX;
};

Heap& heap();

}  // namespace taut::test
