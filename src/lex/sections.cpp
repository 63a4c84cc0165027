// The bodies of comments, CDATA sections and processing instructions.
#include "src/lex/sections.hpp"

#include <algorithm>

#include "src/support/codes.hpp"

namespace taut::detail {
namespace {

// `first` is the first character of the closing delimiter.
template <Token (Scanner::*Scan)(const char*)>
const char* read_body(Lexer& lexer, const char* start, char first, Section& section) {
  for (const char* at = start;; at = lexer.scanner.end) {
    at = lexer.skip_to(at, first);
    const Token token = (lexer.scanner.*Scan)(at);
    // The closing delimiter may have arrived only in part.
    if (token == Token::characters && lexer.scan_is_cut()) return lexer.ran_out();
    if (token == Token::characters) continue;
    if (token == Token::none) return lexer.stuck(at, code::invalid_markup, "malformed markup");
    const char* const end = lexer.scanner.end;
    lexer.check_token(end);
    if (token == Token::double_hyphen) {
      lexer.fail(code::invalid_markup, "a comment cannot hold two hyphens in a row, or end in one", at);
    }
    section.data = normalize_line_ends(lexer, {start, at});
    return end;
  }
}

}  // namespace

const char* read_comment(Lexer& lexer, const char* at, Section& section) {
  return read_body<&Scanner::comment>(lexer, at, '-', section);
}

const char* read_cdata(Lexer& lexer, const char* at, Section& section) {
  return read_body<&Scanner::cdata>(lexer, at, ']', section);
}

const char* read_processing_instruction(Lexer& lexer, const char* at, Section& section) {
  const Token token = lexer.scanner.pi_target(at);
  if (token == Token::none) {
    return lexer.stuck(at, code::invalid_name,
                       "a processing instruction starts with a name, right after '<?'");
  }
  if (token == Token::space_expected) {
    return lexer.stuck(at, code::invalid_markup,
                       "white space or '?>' must follow a processing instruction's target");
  }
  lexer.check_token(lexer.scanner.end);
  if (lexer.scan_is_cut()) return nullptr;
  if (token == Token::reserved_target) {
    lexer.fail(
        code::invalid_declaration,
        "the XML declaration must be in lower case and come first; remove any blank line, space or comment "
        "before it",
        at);
  }
  if (token == Token::colon_in_name) {
    lexer.fail(code::namespace_error, "a processing instruction's target cannot hold a colon", at);
  }
  section.target = lexer.scanner.text;
  return read_body<&Scanner::pi_data>(lexer, lexer.scanner.end, '?', section);
}

std::string_view normalize_line_ends(Lexer& lexer, std::string_view text) {
  if (lexer.in_entity() || lexer.pulse().find(text, '\r') == std::string_view::npos) return text;

  lexer.rewritten.clear();
  char* const begin = lexer.rewritten.extend(text.size());
  char* out = begin;
  lexer.pulse().in_slices(text, [&](std::string_view slice) {
    for (std::size_t found = 0; (found = slice.find('\r')) != std::string_view::npos;) {
      out = std::copy_n(slice.data(), found, out);
      slice.remove_prefix(found + 1);
      // A delimiter follows the text, so this byte exists.
      if (*slice.data() != '\n') *out++ = '\n';  // NOLINT(readability-simplify-subscript-expr)
    }
    out = std::copy(slice.begin(), slice.end(), out);
  });
  return {begin, out};
}

}  // namespace taut::detail
