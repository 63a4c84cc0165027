// Size classes and free lists for pooled strings.
#include "src/tree/string_pool.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace taut::detail {
namespace {

constexpr std::size_t largest_small = 2048;

struct SizeClass {
  std::size_t index;
  std::size_t capacity;
};

// Steps of 8 bytes up to 64, then four steps for each doubling.
constexpr SizeClass class_of(std::size_t size) {
  const std::size_t last = std::max<std::size_t>(size, 1) - 1;
  const std::size_t shift = std::max<std::size_t>(std::bit_width(last), 6) - 3;
  const std::size_t step = last >> shift;
  return {((shift - 3) * 4) + step, (step + 1) << shift};
}

constexpr std::size_t class_count = class_of(largest_small).index + 1;

}  // namespace

StringPool::String* StringPool::allocate(std::size_t size) {
  if (size > largest_small) {
    auto* large = new (arena_.memory().allocate(sizeof(Large) + size)) Large{large_, &large_, {size}};
    if (large_ != nullptr) large_->link = &large->next;
    large_ = large;
    return &large->string;
  }
  if (free_ == nullptr) {
    free_ = reinterpret_cast<Free**>(arena_.allocate(class_count * sizeof(Free*)));
    std::fill_n(free_, class_count, nullptr);
  }
  const auto [index, capacity] = class_of(size);
  void* space = free_[index];
  if (space != nullptr) {
    free_[index] = free_[index]->next;
  } else {
    space = arena_.allocate(sizeof(String) + capacity);
  }
  return new (space) String{size};
}

void StringPool::release(String* string) noexcept {
  if (string->size > largest_small) {
    auto* large = reinterpret_cast<Large*>(reinterpret_cast<char*>(string) - offsetof(Large, string));
    *large->link = large->next;
    if (large->next != nullptr) large->next->link = large->link;
    arena_.memory().release(large, sizeof(Large) + string->size);
    return;
  }
  Free*& list = free_[class_of(string->size).index];
  list = new (string) Free{list};
}

}  // namespace taut::detail
