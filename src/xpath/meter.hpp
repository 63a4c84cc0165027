// Counts the work of an evaluation, and polls for cancellation as it grows.
#pragma once

#include <cstddef>
#include <cstdint>

#include "src/support/pulse.hpp"

namespace taut::detail::xpath {

// A unit is a record visited, a node compared or a byte read.
class Meter {
 public:
  Meter() = default;
  explicit Meter(Pulse pulse) : pulse_(pulse) {}

  void spend(std::size_t units = 1) {
    credit_ -= static_cast<std::ptrdiff_t>(units);
    if (credit_ < 0) [[unlikely]] {
      settle();
    }
  }
  void poll() { pulse_.poll(); }
  // For work that polls but is not counted.
  Pulse& pulse() { return pulse_; }
  std::uint64_t work() const { return granted_ - static_cast<std::uint64_t>(credit_); }

 private:
  [[gnu::noinline]] void settle() {
    granted_ = work() + Pulse::interval;
    credit_ = Pulse::interval;
    pulse_.poll();
  }

  Pulse pulse_;
  std::ptrdiff_t credit_ = Pulse::interval;
  std::uint64_t granted_ = Pulse::interval;
};

}  // namespace taut::detail::xpath
