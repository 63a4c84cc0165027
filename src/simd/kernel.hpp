// The one SIMD pass over the input, and the choice of its build for this CPU.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace taut::detail {

// Where the characters of grammar/stops.re are in a stretch of text.
struct StopList {
  static constexpr std::size_t block = 64;
  static constexpr std::size_t max_length = (block * 64) - 1;
  // What the kernel reads around the text.
  static constexpr std::size_t lead = 3;
  static constexpr std::size_t padding = block;

  bool follows_blank(std::size_t offset) const {
    return ((after_blank[offset / 64] >> (offset % 64)) & 1) != 0;
  }

  std::size_t count;
  // A bit for each byte. At a Stop and at the end, it tells whether a Blank came since the Stop before.
  std::uint64_t after_blank[(max_length + 1) / 64];
  // The offset of each Stop, with room to write whole vectors.
  std::uint16_t offsets[max_length + 1 + block];
};

// Fills `list`, and returns whether the text is UTF-8 of the class Char. It must hold whole characters, and
// follow legal ones.
// Unless `copy` is null, the text and some of its padding are copied there on the way.
using Classify = bool(const char* text, std::size_t length, StopList& list, char* copy);

struct Kernel {
  std::string_view name;
  Classify* classify;
};

// Those that this CPU runs, fastest first.
std::span<const Kernel> supported_kernels();

namespace kernels {
Classify avx512;
Classify avx2;
Classify sse4;
Classify neon;
Classify portable;
}  // namespace kernels

}  // namespace taut::detail
