// Keeps an index up with its element's attributes, which only grow while it lasts.
#include "src/tree/attribute_index.hpp"

#include "src/tree/walk.hpp"

namespace taut::detail {

const AttributeIndex& AttributeIndex::of(Store& store, Ref element) {
  if (store.attribute_indexes == nullptr) {
    store.attribute_indexes = make_owned<AttributeIndexes>(store.memory, store.memory);
  }
  AttributeIndex& index = store.attribute_indexes->by_element.try_emplace(element, store).first->second;
  Ref ref = index.last_ == 0 ? first_attribute(store, element) : next_attribute(store, index.last_);
  for (; ref != 0; ref = next_attribute(store, ref)) index.add(ref);
  return index;
}

void AttributeIndex::erase(Store& store, Ref element) noexcept {
  store.attribute_indexes->by_element.erase(element);
}

Ref AttributeIndex::written_as(std::string_view name) const {
  return written_.find(hash_of(name), [&](Ref ref) { return name_of(store_, ref).qualified == name; });
}

Ref AttributeIndex::expanded_as(UriId uri, std::string_view local) const {
  return expanded_.find(hash_of(local, uri), [&](Ref ref) {
    const Name& name = name_of(store_, ref);
    return name.uri == uri && name.local() == local;
  });
}

// May be repeated after it has thrown.
void AttributeIndex::add(Ref attribute) {
  const Name& name = name_of(store_, attribute);
  if (written_as(name.qualified) == 0) written_.insert(hash_of(name.qualified), attribute);
  expanded_.insert(hash_of(name.local(), name.uri), attribute);
  last_ = attribute;
}

}  // namespace taut::detail
