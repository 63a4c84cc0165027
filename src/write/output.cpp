// Draining and growth of the output buffer.
#include "src/write/output.hpp"

#include <algorithm>

namespace taut::detail {

void Output::pass_on(std::string_view text) {
  drain_(text);
  drained_ += text.size();
}

void Output::finish(const char* out) {
  if (out != begin_) pass_on({begin_, out});
}

char* Output::make_room(char* out, std::size_t size) {
  finish(out);
  size = std::max(size, usual_size);
  if (static_cast<std::ptrdiff_t>(size) > limit_ - begin_) {
    allocated_ = std::make_unique_for_overwrite<char[]>(size + slack);
    begin_ = allocated_.get();
    limit_ = begin_ + size;
  }
  return begin_;
}

char* Output::append_past_limit(char* out, std::string_view text) {
  if (text.size() < usual_size) return put(make_room(out, text.size()), text);
  finish(out);
  pass_on(text);
  return begin_;
}

}  // namespace taut::detail
