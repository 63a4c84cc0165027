// 32 bytes of text in the vectors that every supported CPU has, for comparing short strings without a loop.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "src/support/hash.hpp"

namespace taut::detail {

class Chunk {
 public:
  static constexpr std::size_t size = 32;

  static Chunk whole(const char* text) { return {load<Half>(text), load<Half>(text + sizeof(Half))}; }

  // The first `length` bytes, then zeros. It reads `size` bytes.
  static Chunk first(const char* text, std::size_t length) {
    static constexpr std::uint64_t ones = ~std::uint64_t{0};
    alignas(64) static constexpr std::uint64_t ones_then_zeros[8] = {ones, ones, ones, ones};
    const Chunk mask = whole(reinterpret_cast<const char*>(ones_then_zeros) + size - length);
    const Chunk all = whole(text);
    return {all.low_ & mask.low_, all.high_ & mask.high_};
  }

  // `length` must be at least `size`.
  static bool equal(const char* left, const char* right, std::size_t length) {
    for (std::size_t at = 0; at + size < length; at += size) {
      if (!(whole(left + at) == whole(right + at))) return false;
    }
    return whole(left + length - size) == whole(right + length - size);
  }

  void store(char* to) const { std::memcpy(to, this, size); }

  std::uint64_t sum() const {
    const Half halves = low_ + high_;
    return halves[0] + halves[1];
  }

  bool operator==(const Chunk& other) const {
    const Half difference = (low_ ^ other.low_) | (high_ ^ other.high_);
#ifdef __SSE2__
    using Bytes = char __attribute__((vector_size(16)));
    return __builtin_ia32_pmovmskb128(reinterpret_cast<Bytes>(reinterpret_cast<Bytes>(difference) == 0)) ==
           0xFFFF;
#else
    return (difference[0] | difference[1]) == 0;
#endif
  }

 private:
  using Half = std::uint64_t __attribute__((vector_size(16)));

  Chunk(Half low, Half high) : low_(low), high_(high) {}

  Half low_;
  Half high_;
};

}  // namespace taut::detail
