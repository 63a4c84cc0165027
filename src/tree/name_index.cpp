// Keeps the index up with the table, which only grows.
#include "src/tree/name_index.hpp"

namespace taut::detail {

void NameIndex::create(Store& store) {
  store.name_index = make_owned<NameIndex>(store.memory, store.names, store.memory);
}

NameId NameIndex::find(const Name& name, std::uint32_t hash) {
  for (; names_indexed_ < table_.size(); ++names_indexed_) {
    names_.insert(hash_of(table_[names_indexed_]), names_indexed_);
  }
  return names_.find(hash, [&](NameId id) {
    const Name& known = table_[id];
    return known.uri == name.uri && known.local_start == name.local_start &&
           same_name(known.qualified, name.qualified);
  });
}

NameId NameIndex::intern(const Name& name) {
  const std::uint32_t hash = hash_of(name);
  if (const NameId id = find(name, hash); id != 0) return id;
  names_.insert(hash, table_.append(name.qualified, name.local_start, name.uri));
  return names_indexed_++;
}

UriId NameIndex::intern_uri(std::string_view uri) {
  for (const UriId id : {NameTable::no_uri, NameTable::xml_uri, NameTable::xmlns_uri}) {
    if (table_.uri(id) == uri) return id;
  }
  for (; uris_indexed_ < table_.uri_count(); ++uris_indexed_) {
    uris_.insert(static_cast<std::uint32_t>(hasher_(table_.uri(uris_indexed_))), uris_indexed_);
  }
  const auto hash = static_cast<std::uint32_t>(hasher_(uri));
  if (const UriId id = uris_.find(hash, [&](UriId known) { return table_.uri(known) == uri; }); id != 0)
    return id;
  uris_.insert(hash, table_.append_uri(uri));
  return uris_indexed_++;
}

}  // namespace taut::detail
