// The namespace bindings that are in force at an element, as the tree has them now.
#pragma once

#include <optional>
#include <string_view>

#include "src/tree/store.hpp"
#include "src/tree/walk.hpp"

namespace taut::detail {

// The prefix that an attribute in the xmlns namespace declares.
inline std::string_view declared_prefix(const Name& name) {
  return name.local_start == 0 ? "" : name.local();
}

// A binding comes from an element's own name, whose URI has an id, or from a declaration.
struct ScopeEntry {
  std::string_view prefix;
  std::string_view uri;
  std::optional<UriId> id;
};

// The nearest entry for which `wanted` is true, searching from `node` outward. An element's own name comes
// before its declarations, as in the DOM's "locate a namespace". Template contents are in the scope of their
// host, as they are in markup. The prefix `xml` needs no entry.
template <class Wanted>
std::optional<ScopeEntry> find_in_scope(const Store& store, Ref node, Wanted wanted) {
  for (; node != 0; node = parent_in_markup(store, node)) {
    if (kind_of(store, node) != NodeKind::element) continue;
    const Name& name = name_of(store, node);
    if (const ScopeEntry own{name.prefix(), store.names.uri(name.uri), name.uri}; wanted(own)) return own;
    for (Ref ref = first_attribute(store, node); ref != 0; ref = next_attribute(store, ref)) {
      if (name_of(store, ref).uri != NameTable::xmlns_uri) continue;
      const ScopeEntry declared{
          declared_prefix(name_of(store, ref)), store.view(store.at<AttributeRecord>(ref).value), {}};
      if (wanted(declared)) return declared;
    }
  }
  return std::nullopt;
}

// The empty prefix is the default namespace.
inline std::optional<ScopeEntry> find_binding(const Store& store, Ref node, std::string_view prefix) {
  if (prefix == "xml") return {{prefix, xml_namespace, NameTable::xml_uri}};
  if (prefix == "xmlns") return {{prefix, xmlns_namespace, NameTable::xmlns_uri}};
  return find_in_scope(store, node, [&](const ScopeEntry& entry) { return entry.prefix == prefix; });
}

}  // namespace taut::detail
