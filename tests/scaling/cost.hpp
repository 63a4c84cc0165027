// What a piece of work costs, and how that may grow.
#pragma once

#include <functional>
#include <memory_resource>
#include <string>

namespace taut::test {

// At ten times n. Buffers and tables grow in steps, which can double the tenfold; a square gives a
// hundredfold.
inline constexpr double linear = 25;

struct Cost {
  // Of the ParseError or LimitError that ended it.
  std::string code;
  double work = 0;
  double longest_wait = 0;
  // The peak, from the resource and from anywhere else.
  double memory = 0;
};

// Runs `work` on a small stack. It must give back all that it takes from the resource.
Cost cost_of(const std::function<void(std::pmr::memory_resource*)>& work);

// `fixed_memory` is what a small input does without, and a larger one takes at once.
void check_growth(const Cost& before, const Cost& after, double most_work = linear,
                  double fixed_memory = 256e3);

}  // namespace taut::test
