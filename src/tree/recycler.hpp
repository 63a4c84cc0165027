// Keeps erased records for reuse, and tells handles to an erased node from handles to its successor.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "src/support/array.hpp"
#include "src/tree/records.hpp"

namespace taut::detail {

// A record is reused only as a record of the same type, and a free one reads as an empty node or attribute,
// so no handle can misread memory. A handle to a node also carries the stamp of the time when it was made.
class Recycler {
 public:
  explicit Recycler(Memory memory) : reused_at_(memory) {}

  std::uint32_t stamp() const { return stamp_; }
  // To be called when nodes are erased that handles may point to.
  void advance() noexcept {
    if (stamp_ != UINT32_MAX) ++stamp_;
  }
  bool reused_since(Ref node, std::uint32_t stamp) const {
    if (stamp == stamp_) [[likely]] {
      return false;
    }
    return slot(node) < reused_at_.size() && reused_at_[slot(node)] > stamp;
  }

  template <class Record>
  void give_back(Word* words, Ref ref) noexcept {
    Ref& first = first_free_[list<Record>()];
    record_at<Record>(words, ref) = {};
    link_of(record_at<Record>(words, ref)) = std::exchange(first, ref);
  }

  // 0 if no record of this type is free.
  template <class Record>
  Ref take(Word* words) {
    Ref& first = first_free_[list<Record>()];
    if (first == 0) return 0;
    if constexpr (!std::is_same_v<Record, AttributeRecord>) {
      if (slot(first) >= reused_at_.size()) [[unlikely]] {
        cover(first);
      }
      reused_at_[slot(first)] = stamp_;
    }
    return std::exchange(first, link_of(record_at<Record>(words, first)));
  }

 private:
  static std::size_t slot(Ref node) { return node / words_of<LeafRecord>; }
  template <class Record>
  static constexpr std::size_t list() {
    return std::is_same_v<Record, DoctypeRecord> ? 0 : words_of<Record> - 1;
  }
  // A node without a parent has no previous sibling, whatever the field holds.
  static Ref& link_of(NodeRecord& record) { return record.previous; }
  static Ref& link_of(AttributeRecord& record) { return record.next; }
  void cover(Ref node);

  // Counts erasures, and stays at its maximum.
  std::uint32_t stamp_ = 0;
  std::array<Ref, 4> first_free_{};
  Array<std::uint32_t> reused_at_;
};

}  // namespace taut::detail
