// Refuses edits, among them every edit through an empty handle.
#pragma once

#include <exception>
#include <optional>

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

// Marks the store as edited, and takes that back if the edit throws, since the mark changes what is written.
// A node that is only read, such as the original of an import, needs none.
class Edit : public LiveNode {
 public:
  explicit Edit(LiveNode node) : LiveNode(node) {
    if (!store.edited) [[unlikely]] {
      exceptions_before_ = std::uncaught_exceptions();
    }
    store.note_edit();
  }
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;
  ~Edit() {
    if (exceptions_before_ && std::uncaught_exceptions() > *exceptions_before_) store.edited = false;
  }

 private:
  // Set only for the store's first edit.
  std::optional<int> exceptions_before_;
};

// Every edit that can fail starts at one of these, and keeps the result until it ends.
inline Edit node_to_edit(Node node) { return Edit(LiveNode(node)); }

inline Edit document_to_edit(const Document& document) {
  if (!document)
    refuse(DomErrorKind::invalid_state, "the document holds nothing; make one with Document::create_xml()");
  return Edit({Access::store(document), document_ref});
}

inline Edit element_to_edit(Node node) {
  const LiveNode element(node);
  if (element.kind() != NodeKind::element) refuse(DomErrorKind::not_supported, "the node is not an element");
  return Edit(element);
}

}  // namespace taut::detail
