// Rewrites attribute values that hold references, tabs or line ends.
#include "src/dtd/attribute_value.hpp"

#include <algorithm>

#include "src/lex/reference.hpp"
#include "src/support/codes.hpp"

namespace taut::detail {
namespace {

const char* expand_reference(Lexer& lexer, Entities& entities, const char* at,
                             std::optional<Entities::Use> use) {
  Reference reference;
  const char* const end = read_reference(lexer, at, reference);
  if (end == nullptr) return nullptr;
  if (reference.name.empty()) {
    lexer.append(lexer.rewritten, reference.character);
    return append_characters(lexer, end);
  } else if (use || entities.dtd->entity(EntityKind::general, reference.name) != nullptr) {
    const auto [replacement, characters] =
        entities.resolve_general(reference.name, at, end, use.value_or(Entities::Use::default_value));
    if (replacement != nullptr) return lexer.enter(*replacement, at, end);
    for (const char byte : characters) lexer.rewritten.push_back(byte == '\t' || byte == '\n' ? ' ' : byte);
  }
  return end;
}

}  // namespace

const char* rewrite_value(Lexer& lexer, Entities& entities, const char* at, char quote,
                          std::optional<Entities::Use> use) {
  const std::size_t depth = lexer.entity_depth();
  Scanner& scanner = lexer.scanner;
  while (at != nullptr) {
    const char* const run = at;
    at = lexer.skip_value(at, quote);
    const Token token = scanner.attribute_value(at);
    const bool nested = lexer.entity_depth() != depth;
    const bool closes = token == Token::quote && *at == quote && !nested;
    const bool is_data = token == Token::characters || (token == Token::quote && !closes);
    const char* const run_end = is_data ? scanner.end : at;
    lexer.check_token(run_end);
    lexer.append(lexer.rewritten, {run, run_end});
    if (closes) return at;

    if (is_data) {
      at = run_end;
    } else if (token == Token::blank || token == Token::line_end) {
      // LF may yet follow CR.
      if (lexer.scan_is_cut()) return lexer.ran_out();
      lexer.rewritten.push_back(' ');
      // In replacement text CR LF came from references, and is two characters.
      at = lexer.in_entity() ? at + 1 : scanner.end;
    } else if (token == Token::reference_start) {
      at = expand_reference(lexer, entities, at, use);
    } else if (nested && at == lexer.limit()) {
      at = lexer.leave();
    } else {
      // WFC No < in Attribute Values
      return lexer.stuck(
          at, code::invalid_markup,
          "an attribute value cannot hold '<'; write '&lt;', or add the missing closing quote");
    }
  }
  return nullptr;
}

void collapse_spaces(Lexer& lexer, std::size_t start) {
  Array<char>& text = lexer.rewritten;
  char* const begin = text.data() + start;
  char* out = begin;
  lexer.pulse().in_slices({begin, text.end()}, [&](std::string_view slice) {
    for (const char byte : slice) {
      if (byte != ' ' || (out != begin && out[-1] != ' ')) *out++ = byte;
    }
  });
  if (out != begin && out[-1] == ' ') --out;
  text.set_size(static_cast<std::size_t>(out - text.data()));
}

}  // namespace taut::detail
