// Keeps erased records for reuse, and tells handles to an erased node from handles to its successor.
#pragma once

#include <array>
#include <cstdint>

#include "src/support/array.hpp"
#include "src/support/owned.hpp"
#include "src/tree/records.hpp"

namespace taut::detail {

// A record is reused only as a record of the same type, and a free one reads as an empty node or attribute,
// so no handle can misread memory. A handle to a node also carries the stamp of the time when it was made.
class Recycler {
 public:
  std::uint32_t stamp() const { return stamp_; }
  bool reused_since(Ref node, std::uint32_t stamp) const {
    if (stamp == stamp_) [[likely]] {
      return false;
    }
    return slot(node) < reused_at_->size() && (*reused_at_)[slot(node)] > stamp;
  }

 private:
  static std::size_t slot(Ref node) { return node / words_of<LeafRecord>; }

  // Counts reuses of node records, and stays at its maximum.
  std::uint32_t stamp_ = 0;
  Owned<Array<std::uint32_t>> reused_at_;
};

}  // namespace taut::detail
