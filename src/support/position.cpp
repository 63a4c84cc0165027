// Counts lines, code points and 16-bit units.
#include "src/support/position.hpp"

#include <algorithm>
#include <cstddef>

namespace taut::detail {
namespace {

// A byte-wide sum lets the compiler count a whole vector of bytes at a time.
template <class Predicate>
std::uint64_t count(std::size_t size, Predicate holds_at) {
  constexpr std::size_t batch = 224;
  std::uint64_t total = 0;
  std::size_t at = 0;
  for (; size - at >= batch; at += batch) {
    std::uint8_t sum = 0;
    for (std::size_t i = 0; i < batch; ++i) sum = static_cast<std::uint8_t>(sum + holds_at(at + i));
    total += sum;
  }
  for (; at < size; ++at) total += holds_at(at) ? 1 : 0;
  return total;
}

std::uint64_t code_points(std::string_view text) {
  return count(text.size(), [&](std::size_t i) { return !is_continuation(text[i]); });
}

std::uint64_t line_ends(std::string_view text) {
  const std::uint64_t feeds = count(text.size(), [&](std::size_t i) { return text[i] == '\n'; });
  if (text.find('\r') == std::string_view::npos) return feeds;
  const auto lone_return = [&](std::size_t i) {
    return (static_cast<int>(text[i] == '\r') & static_cast<int>(text[i + 1] != '\n')) != 0;
  };
  return feeds + count(text.size() - 1, lone_return) + (text.back() == '\r' ? 1 : 0);
}

}  // namespace

std::uint64_t length_in(Units units, std::string_view text) {
  if (units == Units::bytes) return text.size();
  const auto starts_pair = [&](std::size_t i) { return static_cast<unsigned char>(text[i]) >= 0xF0; };
  return code_points(text) + count(text.size(), starts_pair);
}

void Position::advance(std::string_view text) {
  if (text.empty()) return;
  const bool at_start = location_.offset == 0;
  location_.offset += length_in(units_, text);
  if (at_start && text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (after_carriage_return_ && text.starts_with('\n')) text.remove_prefix(1);
  after_carriage_return_ = text.ends_with('\r');
  if (const std::uint64_t lines = line_ends(text); lines != 0) {
    location_.line += lines;
    location_.column = 1;
    const auto last = std::find_if(text.rbegin(), text.rend(), [](char c) { return c == '\n' || c == '\r'; });
    text = {last.base(), text.end()};
  }
  location_.column += code_points(text);
}

}  // namespace taut::detail
