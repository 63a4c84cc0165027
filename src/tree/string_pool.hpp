// The strings of a document that are not spans of its source. They never move, and released ones are reused.
#pragma once

#include <cstddef>
#include <string_view>

#include "src/support/arena.hpp"

namespace taut::detail {

class StringPool {
 public:
  // Followed by its bytes.
  struct String {
    std::size_t size;

    char* data() { return reinterpret_cast<char*>(this + 1); }
    std::string_view view() const { return {reinterpret_cast<const char*>(this + 1), size}; }
  };

  // Small strings are cut from `arena`.
  explicit StringPool(Arena& arena) : arena_(arena) {}
  StringPool(const StringPool&) = delete;
  StringPool& operator=(const StringPool&) = delete;
  ~StringPool() {
    while (large_ != nullptr) release(&large_->string);
  }

  // The bytes are uninitialized.
  String* allocate(std::size_t size);
  void release(String* string) noexcept;

 private:
  struct Large {
    Large* next;
    Large** link;
    String string;
  };
  struct Free {
    Free* next;
  };

  Arena& arena_;
  // One list per size class, made with the first small string.
  Free** free_ = nullptr;
  Large* large_ = nullptr;
};

}  // namespace taut::detail
