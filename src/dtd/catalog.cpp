// Look-up in the catalog. The tables are built at compile time and hold no pointers, so they cost nothing
// until a document uses them.
#include "src/dtd/catalog.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace taut::detail {
namespace {

// A name at `offset` in `entry_text`, followed by its characters.
struct Entry {
  std::uint16_t offset;
  std::uint8_t name_size;
  std::uint8_t characters_size;
};

#include "gen/catalog.inc"

constexpr std::string_view name_of(Entry entry) { return {entry_text + entry.offset, entry.name_size}; }

constexpr int slot_bits = 13;
constexpr std::size_t slot_count = std::size_t{1} << slot_bits;

// Unkeyed: the table is fixed, so no input can lengthen its probe sequences.
constexpr std::size_t first_slot(std::string_view name) {
  constexpr std::uint32_t golden_ratio = 0x9E3779B1;
  std::uint32_t hash = 0;
  for (const char byte : name) hash = (hash + static_cast<unsigned char>(byte)) * golden_ratio;
  return hash >> (32 - slot_bits);
}

constexpr std::size_t next_slot(std::size_t slot) { return (slot + 1) % slot_count; }

// An open-addressed table of indices into `entries`, plus one.
constexpr auto slots = [] {
  std::array<std::uint16_t, slot_count> table{};
  std::uint16_t number = 0;
  for (const Entry entry : entries) {
    std::size_t slot = first_slot(name_of(entry));
    while (table[slot] != 0) slot = next_slot(slot);
    table[slot] = ++number;
  }
  return table;
}();

}  // namespace

bool is_catalog_public_id(std::string_view normalized) {
  return std::ranges::any_of(public_identifiers, [&](const char* known) { return normalized == known; });
}

std::string_view catalog_characters(std::string_view name) {
  for (std::size_t slot = first_slot(name); slots[slot] != 0; slot = next_slot(slot)) {
    const Entry entry = entries[slots[slot] - 1];
    if (name_of(entry) == name) return {entry_text + entry.offset + entry.name_size, entry.characters_size};
  }
  return {};
}

}  // namespace taut::detail
