// Reads the meters of a new thread, which start at zero.
#include "tests/scaling/cost.hpp"

#include "taut/error.hpp"
#include "tests/faults/heap.hpp"
#include "tests/scaling/work.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/metered_memory.hpp"
#include "tests/support/small_stack.hpp"

namespace taut::test {

Cost cost_of(const std::function<void(std::pmr::memory_resource*)>& work) {
  MeteredMemory memory;
  Cost cost;
  cost.code.reserve(64);
  on_small_stack([&] {
    try {
      work(&memory);
    } catch (const ParseError& error) {
      cost.code = error.code();
    } catch (const LimitError& error) {
      cost.code = error.code();
    }
    note_chance_to_stop();
    cost.work = static_cast<double>(work_done());
    cost.longest_wait = static_cast<double>(longest_wait());
    cost.memory = static_cast<double>(heap().peak);
  });
  CHECK(memory.held() == 0);
  return cost;
}

void check_growth(const Cost& before, const Cost& after, double most_work, double fixed_memory) {
  CHECK(after.work / before.work < most_work);
  CHECK(after.memory < (linear * before.memory) + fixed_memory);
}

}  // namespace taut::test
