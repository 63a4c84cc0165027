// Reads comments, CDATA sections and processing instructions, each from just after its opening delimiter.
#pragma once

#include <string_view>

#include "src/lex/lexer.hpp"

namespace taut::detail {

struct Section {
  std::string_view target;
  // With its line ends normalized.
  std::string_view data;
};

const char* read_comment(Lexer& lexer, const char* at, Section& section);
const char* read_cdata(Lexer& lexer, const char* at, Section& section);
const char* read_processing_instruction(Lexer& lexer, const char* at, Section& section);

// 2.11 End-of-Line Handling. Gives `text` itself, or a copy in `lexer.rewritten`. Replacement text has had
// its line ends normalized already, so a CR there came from a reference and stays.
std::string_view normalize_line_ends(Lexer& lexer, std::string_view text);

}  // namespace taut::detail
