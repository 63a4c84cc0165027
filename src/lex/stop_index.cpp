// Chooses the stretch that the kernel classifies.
#include "src/lex/stop_index.hpp"

#include <algorithm>

namespace taut::detail {

static_assert(Window::padding >= StopList::padding && StopList::max_length <= Pulse::interval);

bool StopIndex::classify(const char* at) {
  if (kernel_ == nullptr || static_cast<std::size_t>(at - window_.begin()) < StopList::lead) return false;
  // Copying here hides the wait for memory behind the kernel's work.
  std::string_view text = may_extend_ ? window_.original(at) : "";
  char* const copy = text.empty() ? nullptr : window_.writable(at);
  if (copy == nullptr) text = {at, std::max(at, window_.padded_limit())};
  if (text.empty()) return false;
  const char* const from = text.data();
  std::size_t length = std::min(stretch_, text.size());
  while (length != 0 && is_continuation(from[length])) --length;
  if (length == 0) return false;
  pulse_.poll();
  begin_ = at;
  end_ = at + length;
  legal_ = kernel_(from, length, list_, copy);
  if (copy != nullptr) window_.note_copied(end_);
  next_ = list_.offsets;
  std::fill_n(list_.offsets + list_.count, 2, static_cast<std::uint16_t>(length));
  return true;
}

}  // namespace taut::detail
