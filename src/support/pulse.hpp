// Polls a stop token as work gets done.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string_view>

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
    if (units >= credit_) [[unlikely]] {
      poll();
    }
    credit_ -= std::min(units, credit_);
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
  char* copy(std::string_view text, char* to) {
    in_slices(text, [&](std::string_view slice) { to = std::copy(slice.begin(), slice.end(), to); });
    return to;
  }

  bool equal(std::string_view left, std::string_view right) {
    if (left.size() <= interval || left.size() != right.size()) return left == right;
    bool same = true;
    in_slices(left, [&](std::string_view slice) {
      same = same && right.starts_with(slice);
      right.remove_prefix(slice.size());
    });
    return same;
  }

 private:
  void check();

  const std::stop_token* stop_ = nullptr;
  PollProbe* probe_ = nullptr;
  std::size_t credit_ = interval;
};

}  // namespace taut::detail
