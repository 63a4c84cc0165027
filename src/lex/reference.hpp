// Reads a character or entity reference.
#pragma once

#include <array>
#include <string_view>

#include "src/lex/lexer.hpp"

namespace taut::detail {

struct Reference {
  // Empty unless it refers to an entity other than the predefined ones.
  std::string_view name;
  // What a character reference or a predefined entity stands for. It may be a view of `encoded`.
  std::string_view character;
  bool numeric;
  std::array<char, 4> encoded;
};

// `at` is at the ampersand.
const char* read_reference(Lexer& lexer, const char* at, Reference& reference);

// Appends to `lexer.rewritten` what a run of character references and predefined entities stands for, and
// returns its end. It leaves anything else, and any fault, to `read_reference`.
const char* append_characters(Lexer& lexer, const char* at);

}  // namespace taut::detail
