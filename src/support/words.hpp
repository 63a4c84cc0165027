// Compares and copies short strings a word at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace taut::detail {

template <class Word>
Word load(const void* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// `count` bytes of ones, at most 32, and then zeros up to 32.
inline const char* byte_mask(std::size_t count) {
  static constexpr std::uint64_t ones = ~std::uint64_t{0};
  alignas(64) static constexpr std::uint64_t ones_then_zeros[8] = {ones, ones, ones, ones};
  return reinterpret_cast<const char*>(ones_then_zeros) + 32 - count;
}

// The first `count` bytes of text, at most 8, then zeros. It reads a whole word.
inline std::uint64_t first_bytes(const char* text, std::size_t count) {
  return load<std::uint64_t>(text) & load<std::uint64_t>(byte_mask(count));
}

// As `==`, but without a call, since names are short.
inline bool same_name(std::string_view a, std::string_view b) {
  const std::size_t size = a.size();
  if (size != b.size()) return false;
  const auto same_at = [&]<class Word>(Word /*width*/, std::size_t at) {
    return load<Word>(a.data() + at) == load<Word>(b.data() + at);
  };
  if (size < 4)
    return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
  if (size <= 8) return same_at(std::uint32_t{}, 0) && same_at(std::uint32_t{}, size - 4);
  std::size_t at = 0;
  while (at < size - 8 && same_at(std::uint64_t{}, at)) at += 8;
  return at >= size - 8 && same_at(std::uint64_t{}, size - 8);
}

// As `same_name`, where 16 bytes of each can be read. Names up to that length take no branch.
[[gnu::always_inline]] inline bool same_padded(const char* a, const char* b, std::size_t size) {
  const auto difference = [&](std::size_t at) {
    return load<std::uint64_t>(a + at) ^ load<std::uint64_t>(b + at);
  };
  if (size <= 16) [[likely]] {
    const char* const mask = byte_mask(size);
    return ((difference(0) & load<std::uint64_t>(mask)) | (difference(8) & load<std::uint64_t>(mask + 8))) ==
           0;
  }
  if ((difference(0) | difference(8) | difference(size - 16) | difference(size - 8)) != 0) return false;
  return size <= 32 || std::memcmp(a, b, size) == 0;
}

// As memcpy, but without a call if the text is short. Returns the end of the copy.
[[gnu::always_inline]] inline char* copy_text(std::string_view text, char* to) {
  const std::size_t size = text.size();
  const auto copy_ends = [&](std::size_t width) __attribute__((always_inline)) {
    std::memcpy(to, text.data(), width);
    std::memcpy(to + size - width, text.data() + size - width, width);
  };
  if (size < 4) {
    if (size == 0) return to;
    copy_ends(1);
    to[size / 2] = text[size / 2];
  } else if (size <= 8) {
    copy_ends(4);
  } else if (size <= 16) {
    copy_ends(8);
  } else if (size <= 32) {
    copy_ends(16);
  } else {
    std::memcpy(to, text.data(), size);
  }
  return to + size;
}

}  // namespace taut::detail
