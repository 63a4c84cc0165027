// Switches for speed and for tests. None of them changes a result.
#pragma once

#include <cstddef>

#include "src/simd/kernel.hpp"
#include "src/support/hash.hpp"
#include "src/support/pulse.hpp"

namespace taut::detail {

struct Tuning {
  // Null leaves every byte to the scanners, and so turns replay off too.
  Classify* kernel = supported_kernels().front().classify;
  // How much the kernel takes, and a window copies, at a time.
  std::size_t stretch = StopList::max_length;
  bool replay = true;
  // Whether to remember only tags that are likely to recur within the document.
  bool learns_warily = false;
  Hasher hasher{};
  PollProbe* probe = nullptr;
};

}  // namespace taut::detail
