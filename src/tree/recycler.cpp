// The times at which node records were reused.
#include "src/tree/recycler.hpp"

#include <algorithm>

namespace taut::detail {

void Recycler::note_reuse(Ref node, Memory memory) {
  if (reused_at_ == nullptr) reused_at_ = make_owned<Array<std::uint32_t>>(memory, memory);
  if (slot(node) >= reused_at_->size()) {
    const std::size_t missing = slot(node) + 1 - reused_at_->size();
    std::fill_n(reused_at_->extend(missing), missing, 0);
  }
  if (stamp_ != UINT32_MAX) ++stamp_;
  (*reused_at_)[slot(node)] = stamp_;
}

}  // namespace taut::detail
