// The distinct names and namespace names of a document.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "src/support/arena.hpp"
#include "src/support/array.hpp"
#include "src/support/namespaces.hpp"
#include "src/support/words.hpp"
#include "src/tree/records.hpp"

namespace taut::detail {

struct Name {
  // In a table it is held by an arena, and so is padded.
  std::string_view qualified;
  // 0, or one past the colon. Targets and doctype names are not split.
  std::uint32_t local_start;
  UriId uri;

  std::string_view prefix() const { return qualified.substr(0, local_start == 0 ? 0 : local_start - 1); }
  std::string_view local() const { return {qualified.data() + local_start, qualified.size() - local_start}; }
};

// Each URI stands once, and so does each pair of an element's or attribute's qualified name and URI: equal
// ids mean equal strings, and the reverse. A parse knows which are new and only appends.
class NameTable {
 public:
  static constexpr UriId no_uri = 0;
  static constexpr UriId xml_uri = 1;
  static constexpr UriId xmlns_uri = 2;

  explicit NameTable(Arena& strings) : strings_(strings), names_(strings.memory()), uris_(strings.memory()) {
    names_.push_back({"", 0, no_uri});
    uris_.push_back("");
    uris_.push_back(xml_namespace);
    uris_.push_back(xmlns_namespace);
  }

  const Name& operator[](NameId id) const { return names_[id]; }
  std::string_view uri(UriId id) const { return uris_[id]; }
  std::size_t size() const { return names_.size(); }
  std::size_t uri_count() const { return uris_.size(); }

  // The name must not be in the table. Its spelling is copied.
  NameId append(std::string_view qualified, std::size_t local_start, UriId uri, Pulse* pulse = nullptr) {
    if (names_.size() > Tag::max_name || local_start > UINT32_MAX) throw std::bad_alloc();
    names_.push_back({strings_.copy(qualified, pulse), static_cast<std::uint32_t>(local_start), uri});
    return static_cast<NameId>(names_.size() - 1);
  }

  // The URI must not be in the table. It is copied.
  UriId append_uri(std::string_view uri, Pulse* pulse = nullptr) {
    if (uris_.size() > Tag::max_name) throw std::bad_alloc();
    uris_.push_back(strings_.copy(uri, pulse));
    return static_cast<UriId>(uris_.size() - 1);
  }

  // Starts from the names that `shared` has now, without copying them. Its arrays and strings must outlive
  // this table, even if it grows.
  void borrow(NameTable& shared) {
    names_.borrow(shared.names_);
    uris_.borrow(shared.uris_);
  }

 private:
  Arena& strings_;
  SmallArray<Name, 16> names_;
  SmallArray<std::string_view, 6> uris_;
};

}  // namespace taut::detail
