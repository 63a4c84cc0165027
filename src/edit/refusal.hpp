// Refuses edits, among them every edit through an empty handle.
#pragma once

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

// Every edit starts here or at `store_to_edit`. A node that is only read, such as the original of an import,
// must not.
inline LiveNode node_to_edit(Node handle) {
  const LiveNode node(handle);
  node.store.note_edit();
  return node;
}

inline Store& store_to_edit(const Document& document) {
  if (!document)
    refuse(DomErrorKind::invalid_state, "the document holds nothing; make one with Document::create_xml()");
  Access::store(document).note_edit();
  return Access::store(document);
}

inline LiveNode element_to_edit(Node node) {
  const LiveNode element = node_to_edit(node);
  if (element.kind() != NodeKind::element) refuse(DomErrorKind::not_supported, "the node is not an element");
  return element;
}

}  // namespace taut::detail
