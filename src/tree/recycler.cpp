// The times at which node records were reused.
#include "src/tree/recycler.hpp"

#include <algorithm>

namespace taut::detail {

void Recycler::cover(Ref node) {
  const std::size_t missing = slot(node) + 1 - reused_at_.size();
  std::fill_n(reused_at_.extend(missing), missing, 0);
}

}  // namespace taut::detail
