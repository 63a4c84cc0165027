// The check behind a poll, and long copies and comparisons.
#include "src/support/pulse.hpp"

#include "taut/error.hpp"

namespace taut::detail {

void Pulse::check() {
  if (probe_ != nullptr && ++probe_->polls == probe_->cancel_at) throw Cancelled();
  if (stop_ != nullptr && stop_->stop_requested()) throw Cancelled();
}

char* Pulse::copy_in_slices(std::string_view text, char* to) {
  in_slices(text, [&](std::string_view slice) { to = std::copy(slice.begin(), slice.end(), to); });
  return to;
}

bool Pulse::equal_in_slices(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return false;
  bool same = true;
  in_slices(left, [&](std::string_view slice) {
    same = same && right.starts_with(slice);
    right.remove_prefix(slice.size());
  });
  return same;
}

}  // namespace taut::detail
