// Refuses edits, among them every edit through an empty handle.
#pragma once

#include <type_traits>

#include "src/tree/access.hpp"
#include "src/tree/walk.hpp"
#include "taut/dom_error.hpp"

namespace taut::detail {

[[noreturn]] void refuse(DomErrorKind kind, const char* message);

// A node that exists.
struct LiveNode {
  explicit LiveNode(Node node) : ref(Access::ref(node)), store(store_of(node, ref)) {}
  LiveNode(Store& store, Ref ref) : ref(ref), store(store) {}

  NodeKind kind() const { return kind_of(store, ref); }

  Ref ref;
  Store& store;

 private:
  static Store& store_of(Node node, Ref ref) {
    if (ref == 0) refuse(DomErrorKind::invalid_state, "the handle is empty, or its node was erased");
    return Access::store(node);
  }
};

// Every edit that can fail goes through here. The store is marked only once `change(node)` has succeeded,
// since the mark changes what is written. A node that is only read, such as the original of an import, needs
// none.
template <class Change>
auto edit(LiveNode node, Change change) {
  if constexpr (std::is_void_v<decltype(change(node))>) {
    change(node);
    node.store.note_edit();
  } else {
    const auto result = change(node);
    node.store.note_edit();
    return result;
  }
}

// The same for `change(store)`.
template <class Change>
auto edit(const Document& document, Change change) {
  if (!document)
    refuse(DomErrorKind::invalid_state, "the document holds nothing; make one with Document::create_xml()");
  return edit({Access::store(document), document_ref}, [&](LiveNode top) { return change(top.store); });
}

inline LiveNode live_element(Node node) {
  const LiveNode element(node);
  if (element.kind() != NodeKind::element) refuse(DomErrorKind::not_supported, "the node is not an element");
  return element;
}

}  // namespace taut::detail
