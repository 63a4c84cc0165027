// Remembers pieces of start tags that the scanners accepted, and the names that they found there.
//
// A lexeme runs from a `<` or a value's closing quote through the next opening quote or `>`, such as
// `<item id="` or `" lang="`. Equal bytes scan alike, so a look-up stands in for a scan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "src/parse/vocabulary.hpp"
#include "src/support/arena.hpp"
#include "src/support/array.hpp"
#include "src/support/chunk.hpp"

namespace taut::detail {

class Memo {
 public:
  static constexpr std::size_t max_length = 4 * Chunk::size;

  struct Entry {
    // The first bytes, padded with zeros.
    char head[Chunk::size];
    // Null unless the lexeme starts with `<`.
    Symbol* element;
    // Null unless the lexeme ends with a quote.
    Symbol* attribute;
    // If it is above a chunk's size, the whole lexeme follows the entry.
    std::size_t length;
  };

  // What a look-up needs, small enough to stay in registers. A chunk must be readable at the lexeme's start.
  class View {
   public:
    const Entry* find(const char* lexeme, std::size_t length) const {
      if (length > Chunk::size) [[unlikely]] {
        return find_long(lexeme, length);
      }
      // No lexeme holds a NUL or continues past one that is complete, so equal heads mean equal lengths.
      const Chunk head = Chunk::first(lexeme, length);
      for (const Entry* const* slot = home(head.sum()); *slot != nullptr; ++slot) {
        if (Chunk::whole((*slot)->head) == head) [[likely]] {
          return *slot;
        }
      }
      return nullptr;
    }

   private:
    friend class Memo;

    const Entry** home(std::uint64_t sum) const {
      return slots_ + (((sum * 0x9E3779B97F4A7C15) >> 48) & mask_);
    }
    static std::uint64_t long_sum(const char* lexeme, std::size_t length) {
      return Chunk::whole(lexeme).sum() + (3 * Chunk::whole(lexeme + length - Chunk::size).sum());
    }
    const Entry* find_long(const char* lexeme, std::size_t length) const {
      if (length > max_length) return nullptr;
      for (const Entry* const* slot = home(long_sum(lexeme, length)); *slot != nullptr; ++slot) {
        if ((*slot)->length == length &&
            Chunk::equal(reinterpret_cast<const char*>(*slot + 1), lexeme, length)) {
          return *slot;
        }
      }
      return nullptr;
    }

    const Entry** slots_ = nullptr;
    std::size_t mask_ = 0;
  };

  explicit Memo(Memory memory) : entries_(memory), slots_(memory) { clear(); }

  View view() const { return view_; }
  bool empty() const { return count_ == 0; }
  void remember(const char* lexeme, std::size_t length, Symbol* element, Symbol* attribute);
  void clear();

 private:
  void place(const Entry& entry);
  void grow();

  Arena entries_;
  Array<const Entry*> slots_;
  View view_;
  std::size_t count_ = 0;
  const Entry* no_entry_ = nullptr;
};

}  // namespace taut::detail
