// Handles to the nodes and attributes of a document.
//
// A handle is a small value that points into a `Document`. It survives edits and a move of the document, and
// must not be used once the document is destroyed. An empty handle tests false and answers every query with
// an empty result, so look-ups chain. Names last as long as the document; a value lasts until it is replaced
// or its owner is erased. Strings are UTF-8 and do not end in a NUL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "taut/error.hpp"
#include "taut/export.hpp"
#include "taut/node_kind.hpp"
#include "taut/number.hpp"
#include "taut/range.hpp"

namespace taut {

namespace detail {
class Store;
struct Access;
}  // namespace detail

class Node;

/// An attribute of an element. Namespace declarations are attributes too.
class TAUT_API Attribute {
 public:
  Attribute() = default;

  explicit operator bool() const noexcept;
  friend bool operator==(Attribute a, Attribute b) noexcept {
    return a.ref_ == b.ref_ && (a.ref_ == 0 || a.store_ == b.store_);
  }

  /// The name as written, such as `xlink:href`.
  std::string_view name() const noexcept;
  std::string_view prefix() const noexcept;
  std::string_view local_name() const noexcept;
  /// Empty for no namespace.
  std::string_view namespace_uri() const noexcept;
  std::string_view value() const noexcept;
  /// The value as a number or `bool`; see `to_number`.
  template <Number T>
  std::optional<T> as() const noexcept {
    return to_number<T>(value());
  }

  Node element() const noexcept;
  Attribute next_attribute() const noexcept;

 private:
  friend struct detail::Access;
  friend struct std::hash<Attribute>;
  friend class SiblingIterator<Attribute>;

  detail::Store* store_ = nullptr;
  std::uint32_t element_ = 0;
  std::uint32_t ref_ = 0;
};

class DescendantIterator;
using NodeRange = Range<SiblingIterator<Node>>;
using AttributeRange = Range<SiblingIterator<Attribute>>;
using DescendantRange = Range<DescendantIterator>;

/// A node of any kind. Every handle to a node becomes empty when the node is erased.
class TAUT_API Node {
 public:
  Node() = default;

  explicit operator bool() const noexcept;
  friend bool operator==(Node a, Node b) noexcept {
    if (a.ref_ != b.ref_ || a.ref_ == 0) return a.ref_ == b.ref_;
    return a.store_ == b.store_ && (a.stamp_ == b.stamp_ || static_cast<bool>(a) == static_cast<bool>(b));
  }

  NodeKind kind() const noexcept;
  bool is_element() const noexcept { return kind() == NodeKind::element; }
  /// An element's name as written, a processing instruction's target or a doctype's name.
  std::string_view name() const noexcept;
  std::string_view prefix() const noexcept;
  std::string_view local_name() const noexcept;
  /// Empty for no namespace.
  std::string_view namespace_uri() const noexcept;
  /// The data of a text node, CDATA section, comment or processing instruction.
  std::string_view value() const noexcept;
  /// All the text and CDATA beneath an element, fragment or document; for other kinds, `value()`.
  std::string text() const;
  /// `text()` as a number or `bool`; see `to_number`.
  template <Number T>
  std::optional<T> as() const {
    return to_number<T>(text());
  }

  Node parent() const noexcept;
  Node first_child() const noexcept;
  Node last_child() const noexcept;
  Node next_sibling() const noexcept;
  Node previous_sibling() const noexcept;
  /// The first child element with this name as written.
  Node child(std::string_view name) const noexcept;
  Node child(std::string_view namespace_uri, std::string_view local_name) const noexcept;

  Attribute first_attribute() const noexcept;
  /// The first attribute with this name as written.
  Attribute attribute(std::string_view name) const noexcept;
  Attribute attribute(std::string_view namespace_uri, std::string_view local_name) const noexcept;

  /// A loop over children, elements or attributes may move or erase the one that it is at.
  NodeRange children() const noexcept;
  /// The children that are elements.
  NodeRange elements() const noexcept;
  NodeRange elements(std::string_view name) const noexcept;
  NodeRange elements(std::string_view namespace_uri, std::string_view local_name) const noexcept;
  AttributeRange attributes() const noexcept;
  /// Every node beneath this one, in document order. Template contents are not entered.
  DescendantRange descendants() const noexcept;

  /// The fragment that holds the parsed children of an XHTML `template` element.
  Node template_content() const noexcept;
  /// Where an element's start tag stands in the parsed document, or the outermost reference that gave it.
  /// Absent for other kinds, and for elements that were created, imported or parsed in a fragment.
  std::optional<Location> location() const;

  /// A doctype's identifiers, and its internal subset without the brackets. Empty if absent.
  std::string_view public_id() const noexcept;
  std::string_view system_id() const noexcept;
  std::string_view internal_subset() const noexcept;

 private:
  friend struct detail::Access;
  friend struct std::hash<Node>;
  friend class SiblingIterator<Node>;
  friend class DescendantIterator;

  Node next_element() const noexcept;
  Node next_with_same_name() const noexcept;
  Node next_with_same_expanded_name() const noexcept;
  Node next_beneath(std::uint32_t root) const noexcept;

  detail::Store* store_ = nullptr;
  std::uint32_t ref_ = 0;
  std::uint32_t stamp_ = 0;
};

class DescendantIterator {
 public:
  using value_type = Node;
  using reference = Node;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::forward_iterator_tag;

  DescendantIterator() = default;
  explicit DescendantIterator(Node root) noexcept : current_(root.first_child()), root_(root.ref_) {}

  Node operator*() const noexcept { return current_; }
  const Node* operator->() const noexcept { return &current_; }
  DescendantIterator& operator++() noexcept {
    current_ = current_.next_beneath(root_);
    return *this;
  }
  DescendantIterator operator++(int) noexcept {
    const DescendantIterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const DescendantIterator& other) const noexcept {
    return current_.ref_ == other.current_.ref_;
  }

 private:
  Node current_;
  std::uint32_t root_ = 0;
};

inline NodeRange Node::children() const noexcept { return NodeRange({first_child(), &Node::next_sibling}); }
inline NodeRange Node::elements() const noexcept {
  const Node first = first_child();
  return NodeRange({first.is_element() ? first : first.next_element(), &Node::next_element});
}
inline NodeRange Node::elements(std::string_view name) const noexcept {
  return NodeRange({child(name), &Node::next_with_same_name});
}
inline NodeRange Node::elements(std::string_view namespace_uri, std::string_view local_name) const noexcept {
  return NodeRange({child(namespace_uri, local_name), &Node::next_with_same_expanded_name});
}
inline AttributeRange Node::attributes() const noexcept {
  return AttributeRange({first_attribute(), &Attribute::next_attribute});
}
inline DescendantRange Node::descendants() const noexcept {
  return DescendantRange(DescendantIterator(*this));
}

}  // namespace taut

template <>
struct std::hash<taut::Node> {
  std::size_t operator()(taut::Node node) const noexcept { return node.ref_; }
};

template <>
struct std::hash<taut::Attribute> {
  std::size_t operator()(taut::Attribute attribute) const noexcept { return attribute.ref_; }
};
