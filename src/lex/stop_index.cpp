// Chooses the stretch that the kernel classifies.
#include "src/lex/stop_index.hpp"

#include <algorithm>

namespace taut::detail {

static_assert(Window::padding >= StopList::padding && StopList::max_length <= Pulse::interval);

bool StopIndex::classify(const char* at) {
  if (kernel_ == nullptr || at >= window_.padded_limit() ||
      static_cast<std::size_t>(at - window_.begin()) < StopList::lead) {
    return false;
  }
  std::size_t length = std::min(stretch_, static_cast<std::size_t>(window_.padded_limit() - at));
  while (length != 0 && is_continuation(at[length])) --length;
  if (length == 0) return false;
  pulse_.poll();
  begin_ = at;
  end_ = at + length;
  legal_ = kernel_(at, length, list_);
  next_ = list_.offsets;
  std::fill_n(list_.offsets + list_.count, 2, static_cast<std::uint16_t>(length));
  return true;
}

}  // namespace taut::detail
