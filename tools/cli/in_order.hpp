// Runs jobs on all cores and hands their results over in order.
#pragma once

#include <cstddef>
#include <functional>

namespace taut::cli {

// What is left to do for a job once all the jobs before it are complete. Only one runs at a time.
using Completion = std::function<void()>;

// Calls `job` with each index below `count`. Only a bounded number of completions wait at once. The first
// exception stops further jobs and is thrown on.
void run_in_order(std::size_t count, bool in_parallel, const std::function<Completion(std::size_t)>& job);

}  // namespace taut::cli
