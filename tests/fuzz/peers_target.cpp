// Verdict and tree agree with Expat's and libxml2's, except where a specification shows the peer to be wrong
// or leaves the choice open. A disagreement that no rule here settles is a finding, unless the other peer
// sides with taut; then it is logged.
#include <expat.h>
#include <libxml/xmlerror.h>

#include <algorithm>
#include <iostream>

#include "taut/parse.hpp"
#include "tests/fuzz/generator.hpp"
#include "tests/fuzz/libxml2_outline.hpp"
#include "tests/support/dump.hpp"

namespace taut::fuzz {
namespace {

struct Result {
  std::optional<std::string> outline;
  conformance::Refusal refusal;
};

// A document, and what taut made of it.
struct Case {
  explicit Case(std::string_view bytes) : bytes(bytes), text(bytes) {
    std::erase(text, '\0');
    try {
      document = load_bytes(bytes, bounded_options());
      outline = conformance::outline(document);
    } catch (const ParseError& error) {
      code = error.code();
      message = error.what();
    }
  }

  bool has(std::string_view piece) const { return text.find(piece) != std::string::npos; }
  bool says(std::string_view words) const { return message.find(words) != std::string::npos; }
  bool has_parameter_reference() const { return has("<!DOCTYPE") && has("%"); }
  bool has_carriage_return_in_entity() const {
    return has("<!ENTITY") && (has("13;") || has("D;") || has("d;"));
  }
  bool skipped(SkippedEntity::Kind kind) const {
    return std::ranges::count(document.skipped_entities(), kind, &SkippedEntity::kind) != 0;
  }

  std::string_view bytes;
  // The ASCII of the bytes can be searched here, also if they are UTF-16.
  std::string text;
  Document document;
  std::optional<std::string> outline;
  std::string_view code;
  std::string message;
};

bool is_open_for_both(const Case& ours) {
  // XML 4.3.3: only UTF-8 and UTF-16 must be read, and these bytes start neither.
  if (ours.bytes.starts_with("\x4C\x6F") ||
      ours.bytes.substr(0, 8).find(std::string(3, '\0')) != std::string::npos) {
    return true;
  }
  // XML 4.3.3: a label that is unknown, missing or wrong is fatal. The peers guess.
  if (ours.code == "xml/encoding-mismatch" || ours.code == "xml/unknown-encoding") return true;
  // XML 5.1: an external subset may be read, and taut has those of its catalog.
  return ours.has("-//W3C//DTD") || ours.has("-//WAPFORUM//DTD");
}

bool expat_is_excused(const Case& ours, const Result& theirs) {
  if (!theirs.outline) {
    // XML 4.3.3.
    if (theirs.refusal.code == XML_ERROR_UNKNOWN_ENCODING) return true;
    // XML [69]: declaring a parameter entity is a validity constraint only.
    if (theirs.refusal.code == XML_ERROR_UNDEFINED_ENTITY)
      return ours.skipped(SkippedEntity::Kind::parameter);
    // XML [4] and [4a]: Expat has the names of the fourth edition.
    const std::string_view fault = ours.bytes.substr(std::min(theirs.refusal.offset, ours.bytes.size()), 2);
    return (theirs.refusal.code == XML_ERROR_INVALID_TOKEN || theirs.refusal.code == XML_ERROR_SYNTAX) &&
           std::ranges::any_of(fault, [&](unsigned char c) {
             return c >= 0x80 || c == '&' || c == '%' || ours.text.size() != ours.bytes.size();
           });
  }
  // XML 2.11: only line ends in the input are normalized, and not those from character references.
  if (ours.outline) return ours.has_carriage_return_in_entity();
  // XML [4a]: three letters of Latin-1 are not name characters.
  if (ours.text.find_first_of("\xAA\xB5\xBA") != std::string::npos) return true;
  // XML [26]: Expat takes any version.
  if (ours.code == "xml/invalid-declaration") return true;
  // Namespaces 5: names in declarations are qualified names too.
  if (ours.code == "xml/namespace-error") return ours.says("colon") && ours.has("<!DOCTYPE");
  // XML 5.1: the whole subset is checked. Expat skips literals after an unread parameter entity.
  return ours.has_parameter_reference() &&
         (ours.code == "xml/invalid-markup" || ours.code == "xml/invalid-character");
}

bool libxml2_is_excused(const Case& ours, const Result& theirs) {
  // XML 5.1: declarations after an unread parameter entity must be ignored. [69]: it need not be declared.
  if (ours.skipped(SkippedEntity::Kind::parameter)) return true;
  if (!theirs.outline) {
    // XML 4.1, Entity Declared: inside an entity, libxml2 forgets that there is an external subset.
    return theirs.refusal.code == XML_ERR_UNDECLARED_ENTITY && ours.skipped(SkippedEntity::Kind::general);
  }
  if (ours.outline) {
    // XML 3.3.2: a default is supplied, also a declaration that repeats a binding, which libxml2 drops.
    if (ours.document.doctype().internal_subset().find("xmlns") != std::string_view::npos) return true;
    // XML 2.11, as for Expat. Namespaces 3: the prefix `xml` may be declared, and libxml2 drops that
    // attribute.
    return ours.has_carriage_return_in_entity() || ours.has("xmlns:xml");
  }
  // XML [1], 4.3.3: libxml2 takes a NUL or undecodable bytes after the root for the end of the input.
  if (ours.code == "xml/invalid-encoding") return true;
  if (ours.code == "xml/invalid-character") return ours.text.size() != ours.bytes.size();
  // Namespaces 5 and 7: it does not check colons in the DTD or in references.
  if (ours.code == "xml/namespace-error") return ours.says("colon") && ours.has("<!DOCTYPE");
  // XML 4.1, Entity Declared: under standalone="yes", a declaration in a parameter entity does not count.
  if (ours.code == "xml/undeclared-entity") return ours.says("standalone") && ours.has_parameter_reference();
  // XML [28]: white space follows `<!DOCTYPE`.
  return ours.code == "xml/invalid-dtd" && ours.says("white space") && !ours.has("<!DOCTYPE ");
}

std::string describe(const Case& ours, const Result& theirs) {
  if (theirs.outline == ours.outline) return "agrees";
  if (!theirs.outline) return "refuses with " + std::to_string(theirs.refusal.code);
  return ours.outline ? "differs\n" + conformance::first_difference(*ours.outline, *theirs.outline)
                      : "accepts";
}

void compare(const Case& ours) {
  if (is_open_for_both(ours)) return;
  Result expat;
  Result libxml2;
  expat.outline = conformance::expat_outline(ours.bytes, &expat.refusal);
  libxml2.outline = libxml2_outline(ours.bytes, &libxml2.refusal);
  const bool expat_agrees = expat.outline == ours.outline;
  const bool libxml2_agrees = libxml2.outline == ours.outline;
  if ((expat_agrees || expat_is_excused(ours, expat)) &&
      (libxml2_agrees || libxml2_is_excused(ours, libxml2)))
    return;
  std::cerr << "Unsettled: taut " << (ours.outline ? "accepts" : "says " + ours.message) << "; Expat "
            << describe(ours, expat) << "; libxml2 " << describe(ours, libxml2)
            << "\nInput: " << test::dump_string(ours.bytes) << '\n';
  require(expat_agrees || libxml2_agrees, "a peer agrees, or a specification settles it");
}

}  // namespace

std::string make_input(Dice& dice) { return generate_bytes(dice); }

void check(std::string_view input, Dice& /*dice*/) {
  try {
    compare(Case(input));
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): there is no verdict to compare.
  }
}

}  // namespace taut::fuzz
