// The parser's steps before and after the root element.
#include "src/dtd/doctype_reader.hpp"
#include "src/parse/parser.hpp"
#include "src/support/codes.hpp"

namespace taut::detail {

Event XmlParser::start() {
  Window& window = lexer.window;
  if (at == window.begin() && window.passes_mark() &&
      std::string_view(at, window.limit()).starts_with(byte_order_mark)) {
    at += byte_order_mark.size();
  }
  lexer.token = at;
  if (goal_ == Goal::fragment) {
    phase_ = Phase::content;
    return Event::none;
  }

  DeclarationText text;
  const Token token = lexer.scanner.xml_declaration(at, text);
  const char* const end = lexer.scanner.end;
  if (token == Token::bad_xml_declaration) {
    lexer.stuck(
        at, code::invalid_declaration,
        "the XML declaration must read <?xml version=\"1.0\" encoding=\"...\" standalone=\"yes\"?>, in "
        "that order; the last two are optional");
    return starve();
  }
  if (token == Token::none && lexer.scan_is_cut()) return starve();
  lexer.check_token(end);
  try {
    window.declare_encoding(text.encoding, end);
  } catch (const EncodingFault& fault) {
    lexer.fail(fault.code, fault.message, text.encoding.empty() ? at : text.encoding.data());
  }
  phase_ = Phase::prolog;
  if (token == Token::none) return Event::none;
  declaration_ = {text.version, text.encoding, text.standalone};
  entities.standalone = text.standalone.value_or(false);
  return take(Event::declaration, end);
}

Event XmlParser::step_outside_root() {
  lexer.scanner.space(at);
  lexer.token = at = lexer.scanner.end;
  if (at == lexer.limit()) {
    if (phase_ == Phase::epilog) return finish();
    lexer.ran_out();
    return starve();
  }
  if (phase_ == Phase::prolog && *at == '<') {
    if (const Lexeme* known = tags_.recall(at)) return take_start_tag(known);
  }
  const Token token = lexer.scanner.content(at);
  switch (token) {
    // The window may end before the rest of the name tells these two apart.
    case Token::start_tag:
    case Token::stray_colon:
      if (phase_ == Phase::prolog) return token == Token::start_tag ? take_start_tag() : take_markup(token);
      lexer.fail(code::invalid_document,
                 "a document has one root element; put these in one that holds them all", at);
    case Token::doctype_start:
      if (phase_ == Phase::epilog || entities.dtd) {
        refuse_misplaced("a document can have one doctype, before its root element");
      }
      phase_ = Phase::doctype;
      return Event::pause;
    case Token::end_tag: refuse_misplaced("no element is open for this end tag");
    case Token::cdata_start: refuse_misplaced("text can only stand inside the root element");
    case Token::characters:
    case Token::bracket:
    case Token::stray_cdata_end:
    case Token::reference_start:
      lexer.fail(code::invalid_document, "text can only stand inside the root element", at);
    default: return take_markup(token);
  }
}

// The markup just scanned may have passed its limit first, which a smaller window would have shown by now.
void XmlParser::refuse_misplaced(std::string_view message) const {
  lexer.check_token(lexer.scanner.end);
  lexer.fail(code::invalid_document, message, at);
}

Event XmlParser::take_doctype() {
  lexer.token = at;
  const char* const end = read_doctype(lexer, entities, workspace.tuning.hasher);
  at = lexer.token;
  workspace.vocabulary.use_dtd(*entities.dtd);
  name_ = workspace.vocabulary.whole_name_id(entities.dtd->doctype.name);
  phase_ = Phase::prolog;
  return take(Event::doctype, end);
}

Event XmlParser::finish() {
  if (!lexer.window.exhausted()) return starve();
  lexer.check_decoded();
  lexer.pulse().poll();
  phase_ = Phase::finished;
  return Event::end_of_input;
}

}  // namespace taut::detail
