// Keeps the index up with the table, which only grows.
#include "src/tree/name_index.hpp"

namespace taut::detail {

void NameIndex::create(Store& store) {
  store.name_index = make_owned<NameIndex>(store.memory, store.names, store.memory);
}

NameId NameIndex::find(const Name& name, std::uint32_t hash, Pulse& pulse) {
  for (; names_indexed_ < table_.size(); ++names_indexed_) {
    pulse.spend(1);
    names_.insert(hash_of(table_[names_indexed_], pulse), names_indexed_, &pulse);
  }
  return names_.find(hash, [&](NameId id) {
    const Name& known = table_[id];
    return known.uri == name.uri && known.local_start == name.local_start &&
           pulse.equal(known.qualified, name.qualified);
  });
}

NameId NameIndex::intern(const Name& name, Pulse& pulse) {
  const std::uint32_t hash = hash_of(name, pulse);
  if (const NameId id = find(name, hash, pulse); id != 0) return id;
  names_.insert(hash, table_.append(name.qualified, name.local_start, name.uri, &pulse), &pulse);
  return names_indexed_++;
}

UriId NameIndex::intern_uri(std::string_view uri, Pulse& pulse) {
  for (const UriId id : {NameTable::no_uri, NameTable::xml_uri, NameTable::xmlns_uri}) {
    if (table_.uri(id) == uri) return id;
  }
  const auto hash_of_uri = [&](std::string_view text) {
    return static_cast<std::uint32_t>(hasher_(text, 0, pulse));
  };
  for (; uris_indexed_ < table_.uri_count(); ++uris_indexed_) {
    pulse.spend(1);
    uris_.insert(hash_of_uri(table_.uri(uris_indexed_)), uris_indexed_, &pulse);
  }
  const std::uint32_t hash = hash_of_uri(uri);
  if (const UriId id = uris_.find(hash, [&](UriId known) { return pulse.equal(table_.uri(known), uri); });
      id != 0)
    return id;
  uris_.insert(hash, table_.append_uri(uri, &pulse), &pulse);
  return uris_indexed_++;
}

}  // namespace taut::detail
