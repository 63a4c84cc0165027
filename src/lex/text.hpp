// Gathers text that has many references or line ends into few pieces.
#pragma once

#include "src/lex/lexer.hpp"

namespace taut::detail {

struct GatheredText {
  const char* end;
  bool has_reference;
};

// Appends the text from `at` on to `lexer.rewritten`, for some kilobytes. It stops, without failing, before
// anything but plain text, a line end or a reference to a character. It must not be called in an entity.
GatheredText gather_text(Lexer& lexer, const char* at);

}  // namespace taut::detail
