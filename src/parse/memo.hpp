// Remembers pieces of start tags that the scanners accepted, what they found there, and which piece followed
// which.
//
// A lexeme runs from a `<` or a value's closing quote through the next opening quote or `>`, such as
// `<item id="` or `" lang="`. Equal bytes scan alike, so a comparison stands in for a scan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/input/window.hpp"
#include "src/parse/vocabulary.hpp"
#include "src/support/arena.hpp"
#include "src/support/array.hpp"
#include "src/support/pattern.hpp"

namespace taut::detail {

struct Lexeme {
  // That many bytes must be readable wherever one is compared.
  static constexpr std::size_t max_length = Window::padding;
  static constexpr char ends_empty_tag = '/';

  Pattern pattern{};
  // What came last time after its value, and what opened the tag after its own. Both are worth trying before
  // a look-up.
  Lexeme* successor = nullptr;
  Lexeme* next_opening = nullptr;
  // Null if it closes the tag.
  Symbol* attribute = nullptr;
  // Null unless it opens the tag.
  Symbol* element = nullptr;
  // The next with the same hash.
  Lexeme* collision = nullptr;
  // How many stops it holds.
  std::uint8_t stops = 0;
  // Where the attribute's name starts.
  std::uint8_t name_offset = 0;
  // Its last character, or `ends_empty_tag`.
  char end = 0;
};

// Where the lexeme that starts at the stop `first` would end. Between its ends, only a CR can be a stop.
// Two equal offsets end the list.
[[gnu::always_inline]] inline const char* last_of_lexeme(const char* stretch, const std::uint16_t* first) {
  const std::uint16_t* last = first + 1;
  while (stretch[*last] == '\r' && last[0] != last[1]) [[unlikely]] {
    ++last;
  }
  return stretch + *last;
}

class Memo {
 public:
  class View {
   public:
    // The lexeme that `text` starts with, or null. `stop` is where it would end.
    [[gnu::always_inline]] Lexeme* find(const char* text, const char* stop) const {
      Lexeme* lexeme = *slot(text, stop);
      while (!lexeme->pattern.matches(text)) [[unlikely]] {
        lexeme = lexeme->collision;
        if (lexeme == nullptr) break;
      }
      return lexeme;
    }

   private:
    friend class Memo;

    // A look-up's latency bounds replay, so the hash takes only three words.
    Lexeme** slot(const char* text, const char* stop) const {
      const auto length = static_cast<std::size_t>(stop - text);
      const auto word = load<std::uint64_t>;
      std::uint64_t key =
          length < 8 ? first_bytes(text, length + 1) : word(text) + (2 * word(stop - 7)) + length;
      if (length >= 16) key += 4 * word(text + (length / 2) - 3);
      return slots_ + (((key * 0x9E3779B97F4A7C15) >> 50) & mask_);
    }

    Lexeme** slots_ = nullptr;
    std::size_t mask_ = 0;
  };

  explicit Memo(Memory memory) : arena_(memory), slots_(memory) {}

  // The memo must not be empty.
  View view() const { return view_; }
  bool empty() const { return count_ == 0; }
  std::size_t size() const { return count_; }
  // Stands in every empty slot and for every missing guess, and matches nothing.
  Lexeme* vacant() const { return vacant_; }
  void clear();

  // Leaves out a lexeme that is too long or collides with too many, and starts afresh when it is full. That
  // bounds its memory and the cost of a look-up, whatever the input.
  void add(std::string_view text, Symbol* element, Symbol* attribute, const char* attribute_name);

 private:
  Lexeme& make(const Lexeme& lexeme);
  void place(Lexeme& lexeme, Lexeme** link);
  void grow();

  Arena arena_;
  Array<Lexeme*> slots_;
  View view_;
  std::size_t count_ = 0;
  Lexeme* vacant_ = nullptr;
};

}  // namespace taut::detail
