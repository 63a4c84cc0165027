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
  const char* const begin = text.data();
  return skip_space(begin, begin + text.size()) == begin + text.size();
}

}  // namespace taut::detail
