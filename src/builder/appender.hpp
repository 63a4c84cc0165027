// Appends records to a store in document order and links them. It checks nothing, not even for room.
#pragma once

#include <cstddef>
#include <cstdint>

#include "src/tree/records.hpp"

namespace taut::detail {

// It holds the array's address, so it must be rebased when the array moves.
class Appender {
 public:
  Appender(Word* words, Ref top, Ref parent)
      : words_(words), top_(top), tag_end_(top), parent_(parent), link_(link_in(parent, first_child_field)) {}

  void rebase(Word* words) { words_ = words; }
  Ref top() const { return top_; }
  Ref parent() const { return parent_; }
  Ref last() const { return last_; }
  // After records were added by other means.
  void set_top(Ref top) { top_ = top; }

  // `Record` is a LeafRecord, or a longer one whose other fields the caller sets.
  template <class Record = LeafRecord>
  Record& leaf(Tag tag, Value value) {
    auto& record = record_at<Record>(words_, top_);
    record.value = value;
    append(record, tag);
    top_ += words_of<Record>;
    return record;
  }

  // An element's attributes come first, and count only once the element follows.
  void begin_tag() { tag_end_ = top_ + words_of<BranchRecord>; }
  void attribute(NameId name, Value value) {
    const Ref next = tag_end_ + words_of<AttributeRecord>;
    record_at<AttributeRecord>(words_, tag_end_) = {Tag::of(NodeKind::none, name), next, value};
    tag_end_ = next;
  }
  void empty_element(NameId name, std::uint64_t offset) {
    const Ref first_attribute = top_ + words_of<BranchRecord>;
    // Ends the list. With no attribute, this lands on the element's `first_attribute`.
    reinterpret_cast<Ref*>(words_)[link_in(tag_end_ - words_of<AttributeRecord>, attribute_next_field)] = 0;
    auto& record = record_at<BranchRecord>(words_, top_);
    record.first_child = 0;
    record.first_attribute = tag_end_ == first_attribute ? 0 : first_attribute;
    record.offset = offset;
    append(record, Tag::of(NodeKind::element, name));
    top_ = tag_end_;
  }

  // Later nodes go into `branch`, which must be empty.
  void enter(Ref branch) {
    parent_ = branch;
    last_ = 0;
    link_ = link_in(branch, first_child_field);
  }
  // Completes the current parent. Later nodes go after `node`.
  void leave_to(Ref node) {
    // With no child, this writes 0 to the record of zeros.
    record_at<NodeRecord>(words_, record_at<BranchRecord>(words_, parent_).first_child).previous = last_;
    parent_ = record_at<NodeRecord>(words_, node).parent;
    last_ = node;
    link_ = link_in(node, next_field);
  }

 private:
  // Positions of links, in Refs from the start of their record.
  static constexpr std::size_t next_field = offsetof(NodeRecord, next) / sizeof(Ref);
  static constexpr std::size_t attribute_next_field = offsetof(AttributeRecord, next) / sizeof(Ref);
  static constexpr std::size_t first_child_field = sizeof(NodeRecord) / sizeof(Ref);

  static std::size_t link_in(Ref record, std::size_t field) { return (std::size_t{record} * 2) + field; }

  void append(NodeRecord& record, Tag tag) {
    record = {tag, parent_, 0, last_};
    reinterpret_cast<Ref*>(words_)[link_] = top_;
    last_ = top_;
    link_ = link_in(top_, next_field);
  }

  Word* words_;
  Ref top_;
  Ref tag_end_;
  Ref parent_;
  Ref last_ = 0;
  // Where the next node's ref goes: the last child's `next`, or the parent's `first_child`.
  std::size_t link_;
};

}  // namespace taut::detail
