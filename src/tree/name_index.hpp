// Finds names and namespace names in a document's table by their spelling, and adds those that it lacks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/support/hash.hpp"
#include "src/tree/id_table.hpp"
#include "src/tree/name_table.hpp"
#include "src/tree/store.hpp"

namespace taut::detail {

enum class Named : std::uint8_t { element, attribute };

// A qualified name, split at its colon.
inline Name split_name(std::string_view qualified, UriId uri) {
  std::size_t colon = 0;
  while (colon < qualified.size() && qualified[colon] != ':') ++colon;
  return {qualified, colon == qualified.size() ? 0 : static_cast<std::uint32_t>(colon + 1), uri};
}

// A processing instruction's target or a doctype's name.
inline Name unsplit_name(std::string_view name) { return {name, 0, NameTable::no_uri}; }

// Made by the first edit that needs it, since a parse has no use for it.
class NameIndex {
 public:
  NameIndex(NameTable& table, Memory memory, Hasher hasher = {})
      : table_(table), hasher_(hasher), names_(memory), uris_(memory) {}

  static NameIndex& of(Store& store) {
    if (store.name_index == nullptr) [[unlikely]] {
      create(store);
    }
    return *store.name_index;
  }

  // 0 if the table lacks the name.
  NameId find(const Name& name) { return find(name, unwatched_); }
  NameId intern(const Name& name) { return intern(name, unwatched_); }
  UriId intern_uri(std::string_view uri) { return intern_uri(uri, unwatched_); }
  // The same, for a parse that can be cancelled.
  NameId find(const Name& name, Pulse& pulse) { return find(name, hash_of(name, pulse), pulse); }
  NameId intern(const Name& name, Pulse& pulse);
  UriId intern_uri(std::string_view uri, Pulse& pulse);

  // A place for the caller to keep a name that it expects to meet again. It holds 0, or any name kept before.
  NameId& recent(Named named, std::string_view name) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(name[at]); };
    const std::size_t mix = name.empty() ? 0
                                         : name.size() + (byte(0) * 9) + (byte(name.size() / 2) * 5) +
                                               (byte(name.size() - 1) * 3);
    return recent_[static_cast<std::size_t>(named)][mix % recent_[0].size()];
  }

 private:
  std::uint32_t hash_of(const Name& name, Pulse& pulse) const {
    return static_cast<std::uint32_t>(hasher_(name.qualified, hasher_(name.uri, 0), pulse));
  }
  static void create(Store& store);
  NameId find(const Name& name, std::uint32_t hash, Pulse& pulse);

  NameTable& table_;
  Hasher hasher_;
  Pulse unwatched_;
  IdTable names_;
  IdTable uris_;
  std::array<std::array<NameId, 64>, 2> recent_{};
  NameId names_indexed_ = 1;
  UriId uris_indexed_ = NameTable::xmlns_uri + 1;
};

}  // namespace taut::detail
