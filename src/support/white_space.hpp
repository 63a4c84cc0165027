// XML's white space, for text that has been parsed already.
#pragma once

#include <string_view>

namespace taut::detail {

// [3] S ::= (#x20 | #x9 | #xD | #xA)+
inline bool is_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'; }

// The first byte that is not white space, or `end`.
inline const char* skip_space(const char* at, const char* end) {
  while (at != end && is_space(*at)) ++at;
  return at;
}

inline bool is_blank(std::string_view text) {
  const char* const end = text.data() + text.size();
  return skip_space(text.data(), end) == end;
}

}  // namespace taut::detail
