// Copies text and attribute values, with references in place of the characters that need them. The choice
// is that of Canonical XML, which also suits ordinary output.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "src/support/hash.hpp"
#include "src/write/output.hpp"

namespace taut::detail {

enum class EscapeContext : std::uint8_t { text, attribute };

// Sixteen bytes as a compiler vector, which every 64-bit CPU has without a choice at run time.
using Block = char __attribute__((vector_size(16)));

// Bit i is set if lane i of a comparison is true.
template <class Lanes>
std::uint32_t bits_of(Lanes lanes) {
#ifdef __SSE2__
  return static_cast<std::uint32_t>(__builtin_ia32_pmovmskb128(load<Block>(&lanes)));
#else
  // Each lane keeps the bit of its place in its half, and the product adds a half's lanes into its top byte.
  constexpr Block places = {1, 2, 4, 8, 16, 32, 64, '\x80', 1, 2, 4, 8, 16, 32, 64, '\x80'};
  const Block kept = load<Block>(&lanes) & places;
  const auto sum = [&](std::size_t at) {
    return (load<std::uint64_t>(reinterpret_cast<const char*>(&kept) + at) * 0x0101010101010101) >> 56;
  };
  return static_cast<std::uint32_t>(sum(0) | (sum(8) << 8));
#endif
}

inline Block copy_block(char* out, const char* from) {
  const auto block = load<Block>(from);
  std::memcpy(out, &block, sizeof block);
  return block;
}

template <EscapeContext context>
char* escape(Output& output, char* out, std::string_view text);

// How many bytes `escape_span` may read from the start of a text, however short that is.
inline constexpr std::size_t span_reach = 2 * sizeof(Block);

// As `escape`, for text that the parser took from the source as it stood. That leaves one character that may
// need a reference. Writes no further than `span_reach` without asking for room.
template <EscapeContext context>
char* escape_span(Output& output, char* out, std::string_view text) {
  constexpr char special = context == EscapeContext::text ? '>' : '"';
  const std::uint64_t first = bits_of(copy_block(out, text.data()) == special);
  const std::uint64_t second =
      bits_of(copy_block(out + sizeof(Block), text.data() + sizeof(Block)) == special);
  const std::size_t plain = std::countr_zero(first | (second << sizeof(Block)) | (1ULL << span_reach));
  if (text.size() <= plain) [[likely]] {
    return out + text.size();
  }
  return escape<context>(output, out + plain, {text.data() + plain, text.size() - plain});
}

}  // namespace taut::detail
