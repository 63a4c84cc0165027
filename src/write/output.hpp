// The buffer that every writer fills.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "src/support/words.hpp"

namespace taut::detail {

// Takes the output piece by piece. Pieces may end inside a character.
using Drain = std::function<void(std::string_view)>;

// For room that has been made. Returns the end of the copy.
inline char* put(char* out, std::string_view text) { return copy_text(text, out); }

// The caller holds the write position and passes it in and out, which keeps it in a register: a store of a
// char would force a member to be reloaded.
class Output {
 public:
  // How many bytes may be written beyond what `room` was asked for.
  static constexpr std::size_t slack = 128;

  // `drain` must outlive the output.
  explicit Output(const Drain& drain) : drain_(drain) {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() = default;

  char* start() { return begin_; }

  char* room(char* out, std::size_t size = 0) {
    if (static_cast<std::ptrdiff_t>(size) > limit_ - out) [[unlikely]] {
      return make_room(out, size);
    }
    return out;
  }

  char* append(char* out, std::string_view text) {
    if (static_cast<std::ptrdiff_t>(text.size()) > limit_ - out) [[unlikely]] {
      return append_past_limit(out, text);
    }
    return put(out, text);
  }

  void finish(const char* out);
  std::uint64_t written(const char* out) const { return drained_ + static_cast<std::uint64_t>(out - begin_); }

 private:
  static constexpr std::size_t first_size = 4096;
  static constexpr std::size_t usual_size = 65536;

  void pass_on(std::string_view text);
  char* make_room(char* out, std::size_t size);
  char* append_past_limit(char* out, std::string_view text);

  const Drain& drain_;
  std::uint64_t drained_ = 0;
  std::array<char, first_size + slack> first_;
  std::unique_ptr<char[]> allocated_;
  char* begin_ = first_.data();
  char* limit_ = begin_ + first_size;
};

}  // namespace taut::detail
