// Adding to the memo, within a fixed bound on its memory and on the cost of a look-up.
#include "src/parse/memo.hpp"

#include <algorithm>
#include <new>

namespace taut::detail {
namespace {

constexpr std::size_t first_slots = 256;
constexpr std::size_t most_slots = std::size_t{1} << 14;
// Few collisions mean few mispredicted branches.
constexpr std::size_t slots_per_entry = 8;
// No run of filled slots is longer, so lexemes chosen to collide are only left out.
constexpr std::ptrdiff_t longest_run = 8;

}  // namespace

void Memo::clear() {
  entries_.clear();
  slots_.clear();
  view_.slots_ = &no_entry_;
  view_.mask_ = 0;
  count_ = 0;
}

void Memo::remember(const char* lexeme, std::size_t length, Symbol* element, Symbol* attribute) {
  if (length > max_length || view_.find(lexeme, length) != nullptr) return;
  if (count_ * slots_per_entry >= most_slots) clear();
  if (count_ * slots_per_entry >= view_.mask_) grow();
  const std::size_t tail = length > Chunk::size ? length : 0;
  char* const space = entries_.allocate(sizeof(Entry) + tail);
  std::memcpy(space + sizeof(Entry), lexeme, tail);
  auto* entry = new (space) Entry{{}, element, attribute, length};
  Chunk::first(lexeme, std::min(length, Chunk::size)).store(entry->head);
  place(*entry);
  ++count_;
}

void Memo::place(const Entry& entry) {
  const Entry** slot = view_.home(
      entry.length > Chunk::size ? View::long_sum(reinterpret_cast<const char*>(&entry + 1), entry.length)
                                 : Chunk::whole(entry.head).sum());
  const Entry** first = slot;
  while (first != slots_.begin() && first[-1] != nullptr) --first;
  while (*slot != nullptr) ++slot;
  const Entry** last = slot + 1;
  while (*last != nullptr) ++last;
  if (last - first <= longest_run) *slot = &entry;
}

void Memo::grow() {
  const std::size_t count = slots_.empty() ? first_slots : (view_.mask_ + 1) * 4;
  Array<const Entry*> old(slots_.memory());
  old.assign(count + longest_run + 1, nullptr);
  old.swap(slots_);
  view_.slots_ = slots_.data();
  view_.mask_ = count - 1;
  for (const Entry* entry : old) {
    if (entry != nullptr) place(*entry);
  }
}

}  // namespace taut::detail
