// Skips runs that the scanners would accept, by the kernel's list of stops for one stretch of the window.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "src/input/window.hpp"
#include "src/lex/tuning.hpp"
#include "src/simd/kernel.hpp"
#include "src/support/pulse.hpp"

namespace taut::detail {

// Positions only move forward between calls of `forget`. A skip may end early, or not move at all: the
// scanner goes on from wherever it ends. A stretch with a fault is not indexed, so that the scanner finds the
// fault.
class StopIndex {
 public:
  // Unless `max_token` could be passed, a skip may move the window's limit on.
  StopIndex(Window& window, Pulse& pulse, const Tuning& tuning, std::uint64_t max_token)
      : window_(window),
        pulse_(pulse),
        kernel_(tuning.kernel),
        stretch_(tuning.stretch),
        may_extend_(window.expected_length() <= max_token) {}

  // Makes `next()` the first stop from `at` on. False if `at` is not in a legal stretch.
  bool seek(const char* at) {
    if (at >= end_ && !classify(at)) return false;
    if (!legal_) return false;
    while (begin_ + *next_ < at) ++next_;
    return true;
  }
  void forget() { begin_ = end_ = nullptr; }
  // Near the end of a stretch a token is likely to be cut. This forgets the stretch if so, and a new one from
  // `at` would reach further.
  bool restart_at(const char* at) {
    constexpr std::size_t few_stops = 24;
    if (stops_left() > few_stops || at == begin_) return false;
    if (end_ == window_.padded_limit() && (!may_extend_ || window_.original(end_).empty())) return false;
    forget();
    return true;
  }

  // Up to the next `<`, `&`, CR or `]]>`.
  const char* skip_text(const char* at) {
    const char* const start = at;
    while (seek(at)) {
      for (; (at = begin_ + *next_) != end_; ++next_) {
        if (*at == '<' || *at == '&' || *at == '\r') return at;
        if (*at == '>' && at[-1] == ']') return before_brackets(start, at);
      }
    }
    return before_brackets(start, at);
  }

  // Up to the next stop that is not plain within `quote`s, or the next blank.
  const char* skip_value(const char* at, char quote) {
    while (seek(at)) {
      for (;; ++next_) {
        const char* const stop = begin_ + *next_;
        if (list_.follows_blank(*next_)) return first_blank(at, stop);
        at = stop;
        if (at == end_) break;
        if (*at == quote || *at == '<' || *at == '&' || *at == '\r') return at;
      }
    }
    return at;
  }

  // Up to the next `byte`.
  const char* skip_to(const char* at, char byte) {
    while ((at < end_ || classify(at)) && legal_) {
      const void* found = std::memchr(at, byte, static_cast<std::size_t>(end_ - at));
      if (found != nullptr) return static_cast<const char*>(found);
      at = end_;
    }
    return at;
  }

  const char* begin() const { return begin_; }
  const char* end() const { return end_; }
  const StopList& list() const { return list_; }
  // The list goes on past its last stop with two that are at `end()`.
  const std::uint16_t* next() const { return next_; }
  void set_next(const std::uint16_t* next) { next_ = next; }
  std::size_t stops_left() const { return list_.count - static_cast<std::size_t>(next_ - list_.offsets); }

 private:
  bool classify(const char* at);

  static const char* before_brackets(const char* start, const char* at) {
    for (int count = 0; count < 2 && at > start && at[-1] == ']'; ++count) --at;
    return at;
  }
  // The text is legal, so up to a stop every byte below a space is a blank.
  static const char* first_blank(const char* at, const char* stop) {
    while (at != stop && static_cast<unsigned char>(*at) >= ' ') ++at;
    return at;
  }

  Window& window_;
  Pulse& pulse_;
  Classify* kernel_;
  std::size_t stretch_;
  bool may_extend_;
  const char* begin_ = nullptr;
  const char* end_ = nullptr;
  const std::uint16_t* next_ = nullptr;
  bool legal_ = false;
  StopList list_;
};

}  // namespace taut::detail
