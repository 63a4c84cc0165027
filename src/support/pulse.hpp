// Polls a stop token as work gets done.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string_view>

#include "src/support/words.hpp"

namespace taut::detail {

// Lets a test count polls, and so work, and cancel at a chosen one.
struct PollProbe {
  std::uint64_t polls = 0;
  std::uint64_t cancel_at = 0;
};

class Pulse {
 public:
  // The most units of work between two polls.
  static constexpr std::size_t interval = 4096;

  Pulse() = default;
  // `stop` must outlive the pulse.
  explicit Pulse(const std::stop_token& stop, PollProbe* probe = nullptr)
      : stop_(stop.stop_possible() ? &stop : nullptr), probe_(probe) {}

  // Throws Cancelled if a stop was requested.
  void poll() {
    credit_ = interval;
    if (watched()) check();
  }

  // Accounts for a step of at most `interval` units.
  void spend(std::size_t units) {
    if (units > credit_) [[unlikely]] {
      poll();
    }
    credit_ -= units;
  }

  // The units of work left before a poll is due, for loops that keep the count in a register.
  std::size_t credit() const { return credit_; }
  void set_credit(std::size_t units) { credit_ = units; }
  // Whether a poll can have any effect.
  bool watched() const { return stop_ != nullptr || probe_ != nullptr; }

  // Calls `step` on consecutive slices of `text`, polling between them.
  template <class Step>
  void in_slices(std::string_view text, Step step) {
    while (!text.empty()) {
      const std::string_view slice = text.substr(0, interval);
      spend(slice.size());
      step(slice);
      text.remove_prefix(slice.size());
    }
  }

  // Returns the end of the copy.
  [[gnu::always_inline]] char* copy(std::string_view text, char* to) {
    if (text.size() >= credit_) [[unlikely]]
      return copy_in_slices(text, to);
    credit_ -= text.size();
    return copy_text(text, to);
  }

  bool equal(std::string_view left, std::string_view right) {
    return left.size() <= interval ? same_name(left, right) : equal_in_slices(left, right);
  }

 private:
  void check();
  char* copy_in_slices(std::string_view text, char* to);
  bool equal_in_slices(std::string_view left, std::string_view right);

  const std::stop_token* stop_ = nullptr;
  PollProbe* probe_ = nullptr;
  std::size_t credit_ = interval;
};

}  // namespace taut::detail
