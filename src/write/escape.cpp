// The escaping loop for text of any length and origin.
#include "src/write/escape.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

constexpr std::size_t longest_reference = std::string_view("&quot;").size();
constexpr std::size_t slice_size = 512;

// Takes one char or a Block.
template <EscapeContext context, class Bytes>
auto needs_reference(Bytes bytes) {
  const auto anywhere = (bytes == '&') | (bytes == '<') | (bytes == '\r');
  if constexpr (context == EscapeContext::text) {
    return anywhere | (bytes == '>');
  } else {
    return anywhere | (bytes == '"') | (bytes == '\t') | (bytes == '\n');
  }
}

char* put_reference(char* out, char character) {
  switch (character) {
    case '&': return put(out, "&amp;");
    case '<': return put(out, "&lt;");
    case '>': return put(out, "&gt;");
    case '"': return put(out, "&quot;");
    case '\t': return put(out, "&#x9;");
    case '\n': return put(out, "&#xA;");
    default: return put(out, "&#xD;");
  }
}

template <EscapeContext context>
char* escape_slice(char* out, const char* from, const char* end) {
  constexpr std::ptrdiff_t width = sizeof(Block);
  const bool has_block = end - from >= width;
  while (end - from >= width) {
    const std::uint32_t found = bits_of(needs_reference<context>(copy_block(out, from)));
    if (found == 0) [[likely]] {
      from += width;
      out += width;
    } else {
      const int plain = std::countr_zero(found);
      out = put_reference(out + plain, from[plain]);
      from += plain + 1;
    }
  }
  // If the last sixteen bytes are all plain, those of them that are written already were written unchanged.
  if (has_block && bits_of(needs_reference<context>(load<Block>(end - width))) == 0) {
    out += end - from;
    copy_block(out - width, end - width);
    return out;
  }
  for (; from != end; ++from) {
    if (needs_reference<context>(*from) != 0) {
      out = put_reference(out, *from);
    } else {
      *out++ = *from;
    }
  }
  return out;
}

}  // namespace

template <EscapeContext context>
char* escape(Output& output, char* out, std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = std::min(text.size(), slice_size);
    out = escape_slice<context>(output.room(out, size * longest_reference), text.data(), text.data() + size);
    text.remove_prefix(size);
  }
  return out;
}

template char* escape<EscapeContext::text>(Output&, char*, std::string_view);
template char* escape<EscapeContext::attribute>(Output&, char*, std::string_view);

}  // namespace taut::detail
