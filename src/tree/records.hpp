// The layout of nodes and attributes. They are records in one array of 8-byte words, linked by index.
#pragma once

#include <cstddef>
#include <cstdint>

#include "taut/node_kind.hpp"

namespace taut::detail {

using Word = std::uint64_t;
// The index of a record's first word. 0 is a record of zeros, which reads as an empty node or attribute.
using Ref = std::uint32_t;
// An index into the name table. 0 is the empty name.
using NameId = std::uint32_t;
// An index into the table of namespace names. 0 is no namespace.
using UriId = std::uint32_t;

// A string: a span of the source, or a block of the string pool. 0 is the empty string.
struct Value {
  enum Form : std::uint8_t { span, pooled, pooled_span };
  static constexpr unsigned form_bits = 2;
  static constexpr unsigned length_bits = 22;
  static constexpr std::uint64_t max_span_length = (std::uint64_t{1} << length_bits) - 1;
  static constexpr std::uint64_t max_span_offset = ~std::uint64_t{0} >> (form_bits + length_bits);

  static constexpr Value of_span(std::uint64_t offset, std::uint64_t length) {
    return {((offset << length_bits) + length) << form_bits};
  }
  Form form() const { return static_cast<Form>(bits & ((1U << form_bits) - 1)); }
  std::uint64_t offset() const { return bits >> (form_bits + length_bits); }
  std::uint64_t length() const { return (bits >> form_bits) & max_span_length; }

  std::uint64_t bits;
};

// A name and a kind. Attributes have the kind `none`.
struct Tag {
  static constexpr unsigned kind_bits = 4;
  static constexpr NameId max_name = ~NameId{0} >> kind_bits;

  static constexpr Tag of(NodeKind kind, NameId name = 0) {
    return {(name << kind_bits) | static_cast<std::uint32_t>(kind)};
  }
  NodeKind kind() const { return static_cast<NodeKind>(bits & ((1U << kind_bits) - 1)); }
  NameId name() const { return bits >> kind_bits; }

  std::uint32_t bits;
};

// What every node starts with. The first child's `previous` is the last child, whose `next` is 0.
struct NodeRecord {
  Tag tag;
  Ref parent;
  Ref next;
  Ref previous;
};

// A document, fragment or element.
struct BranchRecord : NodeRecord {
  static constexpr std::uint64_t no_offset = ~std::uint64_t{0};

  Ref first_child;
  Ref first_attribute;
  // Of the start tag, in bytes of the source.
  std::uint64_t offset;
};

// Text, a CDATA section, a comment, or a processing instruction, whose name is its target.
struct LeafRecord : NodeRecord {
  Value value;
};

// Its `value` is the internal subset as written, without brackets.
struct DoctypeRecord : LeafRecord {
  Value public_id;
  Value system_id;
  bool has_public_id;
  bool has_system_id;
  bool has_subset;
};

struct AttributeRecord {
  Tag tag;
  Ref next;
  Value value;
};

template <class Record>
inline constexpr Ref words_of = sizeof(Record) / sizeof(Word);

static_assert(words_of<AttributeRecord> == 2 && words_of<LeafRecord> == 3 && words_of<BranchRecord> == 4);

inline constexpr Ref document_ref = words_of<BranchRecord>;

inline bool is_branch(NodeKind kind) { return kind >= NodeKind::document && kind <= NodeKind::element; }
inline bool is_text(NodeKind kind) { return kind == NodeKind::text || kind == NodeKind::cdata; }
inline bool has_data(NodeKind kind) {
  return kind >= NodeKind::text && kind <= NodeKind::processing_instruction;
}

template <class Record>
Record& record_at(Word* words, Ref ref) {
  return *reinterpret_cast<Record*>(words + ref);
}

template <class Record>
const Record& record_at(const Word* words, Ref ref) {
  return *reinterpret_cast<const Record*>(words + ref);
}

}  // namespace taut::detail
