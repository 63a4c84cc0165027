// The loop over runs of text, line ends and character references.
#include "src/lex/text.hpp"

#include "src/lex/reference.hpp"

namespace taut::detail {

GatheredText gather_text(Lexer& lexer, const char* at) {
  bool has_reference = false;
  while (*at != '<' && lexer.rewritten.size() < Pulse::interval) {
    const char* end = at;
    if (*at == '&') {
      end = append_characters(lexer, at);
      has_reference = has_reference || end != at;
    } else if (*at != '\r') {
      end = lexer.index.skip_text(at);
      lexer.append(lexer.rewritten, {at, end});
    } else if (lexer.scanner.content(at) == Token::line_end && !lexer.scan_is_cut()) {
      end = lexer.scanner.end;
      lexer.rewritten.push_back('\n');
    }
    if (end == at) break;
    at = end;
  }
  return {at, has_reference};
}

}  // namespace taut::detail
