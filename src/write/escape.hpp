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

// How many bytes `escape_span` may read beyond the end of its text.
inline constexpr std::size_t span_step = 2 * sizeof(Block);

// As `escape`, for text that the parser took from the source as it stood. That leaves one character that may
// need a reference. The first step is written without asking for room.
template <EscapeContext context>
char* escape_span(Output& output, char* out, const char* from, std::size_t size) {
  constexpr char special = context == EscapeContext::text ? '>' : '"';
  for (;;) {
    const std::uint64_t first = bits_of(copy_block(out, from) == special);
    const std::uint64_t second = bits_of(copy_block(out + sizeof(Block), from + sizeof(Block)) == special);
    const std::uint64_t found = first | (second << sizeof(Block));
    const std::size_t plain = std::countr_zero(found | (1ULL << span_step));
    if (size <= plain) [[likely]] {
      return out + size;
    }
    if (found != 0) return escape<context>(output, out + plain, {from + plain, size - plain});
    out = output.room(out + span_step);
    from += span_step;
    size -= span_step;
  }
}

}  // namespace taut::detail
