// Keeps the index up with the table, which only grows.
#include "src/tree/name_index.hpp"

namespace taut::detail {

void NameIndex::create(Store& store) {
  store.name_index = make_owned<NameIndex>(store.memory, store.names, store.memory);
}

void NameIndex::index_new_names() {
  for (; names_indexed_ < table_.size(); ++names_indexed_) {
    names_.insert(hash_of(table_[names_indexed_]), names_indexed_);
  }
}

UriId NameIndex::intern_uri(std::string_view uri) {
  if (uri.empty()) return NameTable::no_uri;
  const auto hash = [&](std::string_view text) { return static_cast<std::uint32_t>(hasher_(text)); };
  for (; uris_indexed_ < table_.uri_count(); ++uris_indexed_) {
    uris_.insert(hash(table_.uri(uris_indexed_)), uris_indexed_);
  }
  const UriId id = uris_.find(hash(uri), [&](UriId known) { return table_.uri(known) == uri; });
  return id != 0 ? id : table_.append_uri(uri);
}

}  // namespace taut::detail
