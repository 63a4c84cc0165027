// A string prepared for testing, without a loop, whether a text starts with it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/support/words.hpp"

namespace taut::detail {

class Pattern {
 public:
  static constexpr std::size_t head_size = 32;

  // Matches no UTF-8.
  Pattern() : head_{{~std::uint64_t{0}, 0}, {}}, mask_{{~std::uint64_t{0}, 0}, {}} {}

  // It reads `head_size` bytes of `text`. A longer text must outlive the pattern.
  explicit Pattern(std::string_view text)
      : long_text_(text.data()), length_(static_cast<std::uint32_t>(text.size())) {
    const std::size_t used = std::min(text.size(), head_size);
    for (std::size_t half = 0; half < 2; ++half) {
      mask_[half] = load<Half>(byte_mask(used) + (half * sizeof(Half)));
      head_[half] = load<Half>(text.data() + (half * sizeof(Half))) & mask_[half];
    }
  }

  std::size_t length() const { return length_; }
  std::string_view text() const {
    return {length_ > head_size ? long_text_ : reinterpret_cast<const char*>(head_), length_};
  }

  // It reads the pattern's length of `text`, and at least `head_size` bytes.
  [[gnu::always_inline]] bool matches(const char* text) const {
    if (!is_zero(((load<Half>(text) ^ head_[0]) & mask_[0]) |
                 ((load<Half>(text + 16) ^ head_[1]) & mask_[1])))
      return false;
    if (length_ <= head_size) [[likely]]
      return true;
    for (std::size_t end = length_; end > head_size; end -= sizeof(Half)) {
      if (!is_zero(load<Half>(text + end - sizeof(Half)) ^ load<Half>(long_text_ + end - sizeof(Half))))
        return false;
    }
    return true;
  }

 private:
  // The vector that every supported CPU has.
  using Half = std::uint64_t __attribute__((vector_size(16)));

  static bool is_zero(Half half) {
#ifdef __SSE2__
    using Bytes = char __attribute__((vector_size(16)));
    return __builtin_ia32_pmovmskb128(reinterpret_cast<Bytes>(reinterpret_cast<Bytes>(half) == 0)) == 0xFFFF;
#else
    return (half[0] | half[1]) == 0;
#endif
  }

  Half head_[2];
  Half mask_[2];
  const char* long_text_ = nullptr;
  std::uint32_t length_ = 0;
};

}  // namespace taut::detail
