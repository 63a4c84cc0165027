// Turns byte offsets in UTF-8 into lines, columns and 16-bit offsets.
#pragma once

#include <cstdint>
#include <string_view>

#include "taut/error.hpp"

namespace taut::detail {

// What offsets and limits count. The text itself is always held as UTF-8.
enum class Units : std::uint8_t { bytes, utf16 };

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

inline bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

std::uint64_t length_in(Units units, std::string_view text);

// The location reached by reading a text from its start, in pieces that may end anywhere after a leading
// mark.
class Position {
 public:
  explicit Position(Units units = Units::bytes) : units_(units) {}

  void advance(std::string_view text);
  Location location() const { return location_; }

 private:
  Location location_;
  Units units_;
  bool after_carriage_return_ = false;
};

}  // namespace taut::detail
