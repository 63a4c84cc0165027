// The steps of the ranges. A cursor notes what follows its node, to go on from there if the node is taken
// away.
#include "src/tree/access.hpp"
#include "src/tree/walk.hpp"
#include "taut/node.hpp"

namespace taut {
namespace detail {
namespace {

void stand_at(NodeCursor& cursor, const Store& store, Ref node) {
  cursor.current = Access::node(store, node);
  cursor.parent = parent_of(store, node);
  cursor.following = next_sibling(store, node);
}

void stand_at(AttributeCursor& cursor, const Store& store, Ref element, Ref attribute) {
  cursor.current = Access::attribute(store, element, attribute);
  cursor.following = next_attribute(store, attribute);
  cursor.following_tag = store.at<Tag>(cursor.following).bits;
}

bool is_wanted(const NodeCursor& cursor, const Store& store, Ref node) {
  if (cursor.kind == NodeCursor::children) return true;
  if (kind_of(store, node) != NodeKind::element) return false;
  if (cursor.kind == NodeCursor::elements) return true;
  const Name& name = name_of(store, node);
  const Name& wanted = store.names[cursor.argument];
  if (cursor.kind == NodeCursor::elements_by_name) return same_name(name.qualified, wanted.qualified);
  return name.uri == wanted.uri && same_name(name.local(), wanted.local());
}

Ref first_wanted(const NodeCursor& cursor, const Store& store, Ref node) {
  while (node != 0 && !is_wanted(cursor, store, node)) node = next_sibling(store, node);
  return node;
}

// A node that the cursor has noted, or 0 if it has been erased since.
Ref noted(const NodeCursor& cursor, Ref node) {
  return Access::ref(Access::contemporary(cursor.current, node));
}

// The sibling that was noted, or if that has left, whatever follows `node` now.
Ref sibling_to_go_on_with(const NodeCursor& cursor, const Store& store, Ref node) {
  if (cursor.following == 0 || parent_of(store, noted(cursor, cursor.following)) == cursor.parent)
    return cursor.following;
  return next_sibling(store, node);
}

bool is_still_noted(const AttributeCursor& cursor, const Store& store, Ref attribute) {
  return attribute == cursor.following && store.at<Tag>(attribute).bits == cursor.following_tag;
}

// A removed attribute's record may be in use again, on another element or at the end of this one. So of the
// current and the noted attribute, the one that comes first is still in its place.
[[gnu::noinline]] void advance_after_edit(AttributeCursor& cursor, const Store& store) noexcept {
  const Ref element = Access::element_ref(cursor.current);
  const Ref current = Access::ref(cursor.current);
  Ref ref = first_attribute(store, element);
  while (ref != 0 && ref != current && !is_still_noted(cursor, store, ref)) ref = next_attribute(store, ref);
  stand_at(cursor, store, element, ref == current ? next_attribute(store, ref) : ref);
}

// `first` is the first candidate. A search by name goes by that node's name, so the caller's string need not
// last.
NodeRange range_from(Node first, NodeCursor::Kind kind) {
  NodeCursor cursor;
  if (const Ref ref = Access::record(first); ref != 0) {
    const Store& store = Access::store(first);
    cursor.kind = kind;
    cursor.argument = kind == NodeCursor::descendants ? parent_of(store, ref) : store.at<Tag>(ref).name();
    stand_at(cursor, store, kind == NodeCursor::elements ? first_wanted(cursor, store, ref) : ref);
  }
  return NodeRange(cursor);
}

}  // namespace

void NodeCursor::advance() noexcept {
  const Store& store = Access::store(current);
  Ref node = Access::record(current);
  if (parent_of(store, node) != parent) node = 0;
  if (kind != descendants) {
    stand_at(*this, store, first_wanted(*this, store, sibling_to_go_on_with(*this, store, node)));
    return;
  }
  Ref next = first_child(store, node);
  if (next == 0) next = sibling_to_go_on_with(*this, store, node);
  if (next == 0) next = next_after_subtree(store, noted(*this, parent), argument);
  stand_at(*this, store, next);
}

void AttributeCursor::advance() noexcept {
  const Store& store = Access::store(current);
  if (following == 0) {
    current = {};
  } else if (next_attribute(store, Access::ref(current)) == following &&
             is_still_noted(*this, store, following)) [[likely]] {
    stand_at(*this, store, Access::element_ref(current), following);
  } else {
    advance_after_edit(*this, store);
  }
}

}  // namespace detail

using detail::Access;
using detail::NodeCursor;
using detail::range_from;

NodeRange Node::children() const noexcept { return range_from(first_child(), NodeCursor::children); }
NodeRange Node::elements() const noexcept { return range_from(first_child(), NodeCursor::elements); }
NodeRange Node::descendants() const noexcept { return range_from(first_child(), NodeCursor::descendants); }

NodeRange Node::elements(std::string_view name) const noexcept {
  return range_from(child(name), NodeCursor::elements_by_name);
}

NodeRange Node::elements(std::string_view namespace_uri, std::string_view local_name) const noexcept {
  return range_from(child(namespace_uri, local_name), NodeCursor::elements_by_expanded_name);
}

AttributeRange Node::attributes() const noexcept {
  detail::AttributeCursor cursor;
  if (const detail::Ref ref = Access::record(*this); ref != 0) {
    detail::stand_at(cursor, *store_, ref, detail::first_attribute(*store_, ref));
  }
  return AttributeRange(cursor);
}

}  // namespace taut
