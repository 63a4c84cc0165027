// Adding to the memo.
#include "src/parse/memo.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace taut::detail {
namespace {

constexpr std::size_t first_slots = 256;
constexpr std::size_t most_slots = std::size_t{1} << 14;
// Few collisions mean few mispredicted branches.
constexpr std::size_t slots_per_lexeme = 4;
constexpr std::size_t most_lexemes = most_slots;
constexpr int most_collisions = 16;

}  // namespace

void Memo::clear() {
  arena_.clear();
  slots_.clear();
  count_ = 0;
}

// Every allocation from the arena is a multiple of this alignment, and so are its blocks' starts.
Lexeme& Memo::make(const Lexeme& lexeme) { return *new (arena_.allocate(sizeof(Lexeme))) Lexeme(lexeme); }

void Memo::add(std::string_view text, Symbol* element, Symbol* attribute, const char* attribute_name) {
  if (text.size() > Lexeme::max_length) return;
  if (count_ == most_lexemes) clear();
  if (count_ * slots_per_lexeme >= slots_.size() && slots_.size() < most_slots) grow();
  const char* const stop = &text.back();
  if (view_.find(text.data(), stop) != nullptr) return;

  std::string_view kept = text;
  if (text.size() > Pattern::head_size) {
    char* const space =
        arena_.allocate((text.size() + alignof(Lexeme) - 1) / alignof(Lexeme) * alignof(Lexeme));
    kept = {space, copy_text(text, space)};
  }
  Lexeme& lexeme = make({
      .pattern = Pattern(kept),
      .successor = vacant_,
      .next_opening = vacant_,
      .attribute = attribute,
      .element = element,
      .stops = static_cast<std::uint8_t>(2 + std::ranges::count(text, '\r')),
      .name_offset = static_cast<std::uint8_t>(attribute != nullptr ? attribute_name - text.data() : 0),
      .end = text.ends_with("/>") ? Lexeme::ends_empty_tag : text.back(),
  });
  place(lexeme, view_.slot(text.data(), stop));
  ++count_;
}

void Memo::place(Lexeme& lexeme, Lexeme** link) {
  for (int collisions = 0; *link != nullptr && *link != vacant_; link = &(*link)->collision) {
    if (++collisions == most_collisions) return;
  }
  *link = &lexeme;
}

void Memo::grow() {
  if (slots_.empty()) {
    vacant_ = &make({});
    vacant_->next_opening = vacant_;
  }
  Array<Lexeme*> old(slots_.memory());
  old.assign(std::max(first_slots, slots_.size() * 4), vacant_);
  old.swap(slots_);
  view_.slots_ = slots_.data();
  view_.mask_ = slots_.size() - 1;
  for (Lexeme* next : old) {
    while (next != nullptr && next != vacant_) {
      Lexeme& lexeme = *next;
      next = std::exchange(lexeme.collision, nullptr);
      const std::string_view text = lexeme.pattern.text();
      place(lexeme, view_.slot(text.data(), &text.back()));
    }
  }
}

}  // namespace taut::detail
