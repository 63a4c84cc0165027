// A rule either shows from the text that taut's verdict is right, or takes away the one thing that the peer
// gets wrong and compares again, so that the rest of the document is still checked. Numbers are sections and
// productions of XML 1.0, fifth edition, or after NS of Namespaces in XML 1.0, third edition.
#include "tests/fuzz/peer_rules.hpp"

#include <expat.h>
#include <libxml/uri.h>
#include <libxml/xmlerror.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "taut/parse.hpp"
#include "tests/fuzz/harness.hpp"
#include "tests/fuzz/source_text.hpp"

namespace taut::fuzz {

using Fault = SourceText::Fault;
using Kind = SkippedEntity::Kind;

constexpr std::size_t npos = std::string_view::npos;

struct Dispute : Comparison {
  Dispute(const Comparison& comparison, const Rule* left_out)
      : Comparison(comparison), left_out(left_out), source(text) {}

  bool taut_says(std::string_view words) const { return reading.message.find(words) != npos; }
  bool peer_says(int code) const { return !theirs && refusal.code == code; }
  bool doctype_has(std::string_view piece) const { return doctype.find(piece) != npos; }
  std::size_t doctype_start() const { return doctype.data() - text.data(); }
  bool fault_is_in_doctype() const { return !ours && reading.offset - doctype_start() < doctype.size(); }
  bool fault_is_at_reference() const {
    return !ours && text.find_first_of("&%", reading.offset) == reading.offset;
  }
  bool skipped_undeclared(Kind kind) const {
    return ours && std::ranges::any_of(reading.document.skipped_entities(), [&](const SkippedEntity& entity) {
             return entity.kind == kind && !entity.system_id;
           });
  }
  bool differs_at_any_of(std::string_view characters) const {
    if (!ours || !theirs) return false;
    const auto first = std::ranges::mismatch(*ours, *theirs).in1;
    return first != ours->end() && characters.find(*first) != npos;
  }
  bool is_settled_for_expat() const { return is_settled({reading, Peer::expat}); }

  bool is_settled_for(std::string_view changed) const {
    return changed != text && is_settled({Reading(changed), peer, mode}, left_out);
  }
  bool is_settled_with_doctype(std::string_view changed) const {
    return is_settled_for(std::string(text).replace(doctype_start(), doctype.size(), changed));
  }
  bool is_settled_in(bool Libxml2Mode::* flag) const {
    Libxml2Mode changed = mode;
    changed.*flag = true;
    return !(mode.*flag) && is_settled({reading, peer, changed}, left_out);
  }

  const Rule* left_out;
  std::string_view text = reading.bytes;
  std::string_view doctype = doctype_of(text);
  SourceText source;
};

namespace {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (std::size_t at = 0; (at = text.find(from)) != npos; text.remove_prefix(at + from.size())) {
    out.append(text.substr(0, at)).append(to);
  }
  return out.append(text);
}

// Maps the numbers of character references, also of those whose `&` is itself a reference.
std::string with_references(std::string_view text, char32_t (*map)(char32_t)) {
  std::string out;
  for (std::size_t at = 0; (at = text.find('#')) != npos;) {
    out += text.substr(0, at + 1);
    text.remove_prefix(at + 1);
    const bool is_hex = text.starts_with('x');
    std::uint32_t value = 0;
    const char* const end =
        std::from_chars(text.data() + (is_hex ? 1 : 0), text.data() + text.size(), value, is_hex ? 16 : 10)
            .ptr;
    const std::string_view rest = text.substr(end - text.data());
    if (!rest.starts_with(';') || map(value) == value) continue;
    out += std::to_string(map(value));
    text = rest;
  }
  return out.append(text);
}

std::string with_characters(std::string_view text, char32_t (*map)(char32_t)) {
  std::string units = convert(text, "UTF-8", "UTF-32LE").value();
  for (std::size_t at = 0; at != units.size(); at += sizeof(char32_t)) {
    char32_t c = 0;
    std::memcpy(&c, &units[at], sizeof c);
    c = map(c);
    std::memcpy(&units[at], &c, sizeof c);
  }
  return convert(units, "UTF-32LE", "UTF-8").value();
}

// The character, or else one that may stand in the same places of a name in every edition. libxml2 has the
// fifth edition's names.
char32_t for_fourth_edition(char32_t c) {
  static std::map<char32_t, char32_t> known;
  if (c < 0x80) return c;
  const auto [entry, is_new] = known.try_emplace(c, c);
  if (!is_new) return entry->second;
  const std::string character =
      convert({reinterpret_cast<const char*>(&c), sizeof c}, "UTF-32LE", "UTF-8").value_or(" ");
  Libxml2Refusal refusal;
  const std::string first = "<" + character + "/>";
  const std::string later = "<a" + character + "/>";
  if (libxml2_outline(first, &refusal)) {
    if (!conformance::expat_outline(first)) entry->second = U'é';
  } else if (libxml2_outline(later, &refusal) && !conformance::expat_outline(later)) {
    entry->second = U'·';
  }
  return entry->second;
}

bool declares_an_entity_twice(std::string_view doctype) {
  constexpr std::string_view keyword = "!ENTITY";
  std::set<std::string_view> names;
  for (std::size_t at = 0; (at = doctype.find(keyword, at)) != npos;) {
    at = std::min(doctype.find_first_not_of(" \t\r\n%&#37;", at + keyword.size()), doctype.size());
    if (!names.insert(doctype.substr(at, doctype.find_first_of(" \t\r\n", at) - at)).second) return true;
  }
  return false;
}

bool libxml2_takes_as_uri(std::string_view identifier) {
  xmlURI* const uri = xmlParseURI(std::string(identifier).c_str());
  const bool is_uri = uri != nullptr;
  xmlFreeURI(uri);
  return is_uri;
}

// The outline without the namespace declarations that change no binding.
std::string without_repeated_bindings(std::string_view outline) {
  std::vector<std::map<std::string_view, std::string_view>> scopes(
      2, {{"xml", "http://www.w3.org/XML/1998/namespace"}});
  std::string out;
  while (!outline.empty()) {
    const std::string_view entry = outline.substr(0, outline.find("\n\x1E", 1));
    outline.remove_prefix(entry.size());
    const std::size_t space = entry.find(' ');
    const std::string_view kind = entry.substr(2, space - 2);
    if (kind == "xmlns") {
      const std::size_t equals = entry.find('=');
      const std::string_view uri = entry.substr(equals + 1);
      if (std::exchange(scopes.back()[entry.substr(space + 1, equals - space - 1)], uri) == uri) continue;
    } else if (kind == "element") {
      scopes.push_back(scopes.back());
    } else if (kind == "end") {
      scopes.pop_back();
      scopes.back() = scopes[scopes.size() - 2];
    }
    out += entry;
  }
  return out;
}

// 2.8, [23] to [26].
bool broken_declaration(const Dispute& d) { return !d.ours && d.source.fault == Fault::declaration; }

// 4.3.3: a label that is missing, wrong or not supported is fatal.
bool wrong_label(const Dispute& d) { return !d.ours && d.source.fault == Fault::label; }

// 4.3.3: so are bytes that the encoding does not allow.
bool undecodable_bytes(const Dispute& d) { return !d.ours && d.source.fault == Fault::bytes; }

// 4.3.3: Expat joins the first half of a surrogate pair with whatever unit follows it. Nothing else makes
// whole 16-bit units undecodable.
bool unpaired_surrogate(const Dispute& d) {
  return undecodable_bytes(d) && d.text.size() % 2 == 0 && d.text.find('\0') != npos;
}

// 4.3.3: other encodings are optional, and 2.2: in any of them the characters are what counts.
bool other_encoding(const Dispute& d) {
  return d.source.fault == Fault::none && d.source.utf8 != d.text &&
         Reading(d.source.utf8).outline == d.reading.outline && d.is_settled_for(d.source.utf8);
}

// 2.2, [2].
bool nul_after_root(const Dispute& d) { return !d.ours && d.text.find('\0') != npos; }

// 2.8, [28].
bool no_space_after_doctype(const Dispute& d) {
  return !d.ours && !d.doctype.empty() && d.doctype.find_first_of(" \t\r\n") != std::strlen("<!DOCTYPE");
}

// 2.8, [28].
bool subset_after_doctype(const Dispute& d) {
  return !d.ours && !d.doctype.empty() &&
         d.text.substr(d.doctype_start() + d.doctype.size()).starts_with('[');
}

// 4.2.2, [76].
bool notation_without_name(const Dispute& d) {
  std::string packed(d.doctype);
  std::erase_if(packed, [](unsigned char c) { return c <= ' '; });
  return d.fault_is_in_doctype() && d.taut_says("needs a name") && packed.find("NDATA>") != npos;
}

// 2.3, [4] and [4a].
bool fifth_edition_name(const Dispute& d) {
  // Elsewhere U+FEFF is such a name character.
  const std::string_view text = d.text.substr(d.text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  return !d.theirs &&
         d.is_settled_for(with_references(with_characters(text, for_fourth_edition), for_fourth_edition));
}

// 2.3 and NS 4, [11]. In an attribute's declaration, libxml2 starts the local part by the fourth edition.
bool fifth_edition_local_name(const Dispute& d) {
  return d.peer_says(XML_NS_ERR_QNAME) && fifth_edition_name(d);
}

// NS 5, [16] to [21], and NS 7.
bool stray_colon_in_declaration(const Dispute& d) {
  if (!d.taut_says("colon")) return false;
  if (d.fault_is_at_reference() && d.doctype_has(":")) return true;
  const std::string_view rest = d.text.substr(d.reading.offset);
  return (d.fault_is_in_doctype() || d.fault_is_at_reference()) &&
         rest.substr(0, rest.find_first_of(" \t\r\n>;")).find(':') != npos;
}

// 2.11 normalizes the line ends of external entities only, and the note in 2.3 lets such a CR through. In an
// attribute value it is a space of its own (3.3.3).
bool carriage_return_in_entity(const Dispute& d) {
  return d.differs_at_any_of("\r ") && d.is_settled_with_doctype(with_references(
                                           d.doctype, [](char32_t c) { return c == '\r' ? U'\t' : c; }));
}

// 5.1: a processor may read the external subset, and taut has those of its catalog.
bool catalog_entity(const Dispute& d) {
  return d.is_settled_with_doctype(
      replaced(replaced(d.doctype, "-//W3C//", "-//w3c//"), "-//WAPFORUM//", "-//wapforum//"));
}

// 5.1: the whole internal subset is checked, also the declarations that are not processed.
bool bad_value_after_unread_parameter(const Dispute& d) {
  return d.fault_is_in_doctype() && Comparison(d.reading, Peer::libxml2, {.skips_parameter_entities = true})
                                        .refusal.follows_unread_parameter;
}

// 5.1: after a parameter entity that is not read, entity and attribute-list declarations are not processed.
// 4.1, [69]: that it be declared is only a validity constraint.
bool declaration_after_unread_parameter(const Dispute& d) {
  return d.doctype_has("%") && d.is_settled_in(&Libxml2Mode::skips_parameter_entities);
}

// 4.1, [69], as above.
bool undeclared_parameter_when_standalone(const Dispute& d) {
  return d.peer_says(XML_ERROR_UNDEFINED_ENTITY) && d.source.is_standalone &&
         d.skipped_undeclared(Kind::parameter) && d.text.substr(d.refusal.offset).starts_with('%');
}

// 4.1, Entity Declared: it does not bind a document that has an external subset or a parameter reference.
bool undeclared_entity_in_entity(const Dispute& d) {
  return d.peer_says(XML_ERR_UNDECLARED_ENTITY) && !d.source.is_standalone &&
         d.skipped_undeclared(Kind::general) &&
         (d.doctype_has("SYSTEM") || d.doctype_has("PUBLIC") || d.doctype_has("%"));
}

// 4.1, Entity Declared: the parameter reference that lifts it may be anywhere in the subset.
bool undeclared_entity_before_parameter(const Dispute& d) {
  return d.peer_says(XML_ERROR_UNDEFINED_ENTITY) && !d.source.is_standalone &&
         d.skipped_undeclared(Kind::general) &&
         d.text.find('%', d.refusal.offset) < d.doctype_start() + d.doctype.size();
}

// 4.1, Entity Declared: in a standalone document, a declaration in a parameter entity does not count.
bool standalone_entity_from_parameter(const Dispute& d) {
  return d.reading.code == "xml/undeclared-entity" && d.source.is_standalone && d.doctype_has("%") &&
         d.fault_is_at_reference();
}

// 3.3.2: a default is reported like any attribute. NS 3: the prefix `xml` may be declared.
bool default_repeats_binding(const Dispute& d) {
  if (!d.ours || !d.theirs) return false;
  Comparison rest = d;
  rest.ours = without_repeated_bindings(*d.ours);
  rest.theirs = without_repeated_bindings(*d.theirs);
  return rest.ours != d.ours && is_settled(rest, d.left_out);
}

// 3.3.2, NS 3. libxml2 drops a prefix's default if the prefix is bound to the element's first default.
bool default_binding_after_another(const Dispute& d) {
  return d.doctype_has("xmlns:") && !d.taut_says("namespace name") && d.is_settled_for_expat() &&
         d.is_settled_with_doctype(replaced(d.doctype, "xmlns:", "xmlns-"));
}

// 2.8, [28a]: a parameter entity may be included any number of times.
bool repeated_parameter(const Dispute& d) {
  return d.ours && d.peer_says(XML_ERR_INTERNAL_ERROR) && d.doctype_has("%") && d.is_settled_for_expat();
}

// 2.8, PEs in Internal Subset: only external parameter entities are exempt. An internal one can hold a `%`
// only through a character reference.
bool parameter_in_declaration_in_parameter(const Dispute& d) {
  return d.taut_says("only between declarations") && d.fault_is_in_doctype() && d.fault_is_at_reference() &&
         with_references(d.doctype, [](char32_t c) { return c == '%' ? U' ' : c; }) != d.doctype;
}

// 4.1, Entity Declared: any declaration outside a parameter entity meets it, and not only the first.
bool standalone_entity_declared_twice(const Dispute& d) {
  return d.ours && d.peer_says(XML_ERROR_ENTITY_DECLARED_IN_PE) && declares_an_entity_twice(d.doctype);
}

// 4.1, Entity Declared: it does not bind a reference within a parameter entity.
bool standalone_reference_in_parameter(const Dispute& d) {
  return d.ours && d.peer_says(XML_ERR_UNDECLARED_ENTITY) && d.source.is_standalone &&
         std::ranges::any_of(d.reading.document.skipped_entities(), [&](const SkippedEntity& entity) {
           return entity.kind == Kind::general && d.text[entity.offset] == '%';
         });
}

// 3.3.3: a character reference gives its own character, also in replacement text.
bool white_space_reference_in_entity(const Dispute& d) {
  return d.differs_at_any_of(" \t\r\n") && d.doctype_has(";#") && d.is_settled_for_expat() &&
         d.is_settled_with_doctype(with_references(
             d.doctype, [](char32_t c) { return c == '\t' || c == '\r' || c == '\n' ? U' ' : c; }));
}

// NS 3 and 5: the constraints on a declaration hold also if it is a default.
bool forbidden_default_binding(const Dispute& d) {
  return d.taut_says("namespace name") && d.doctype_has("ATTLIST") && d.doctype_has("xmlns") &&
         d.is_settled_for_expat();
}

// 4.2: the first declaration binds, and [11] takes any system identifier. libxml2 drops one that is no URI.
bool parameter_with_odd_identifier(const Dispute& d) {
  return d.ours &&
         std::ranges::any_of(d.reading.document.skipped_entities(),
                             [](const SkippedEntity& entity) {
                               return entity.kind == Kind::parameter && entity.system_id &&
                                      !libxml2_takes_as_uri(*entity.system_id);
                             }) &&
         declares_an_entity_twice(d.doctype) && d.is_settled_for_expat();
}

// 4.2.2: it is an error, but not a fatal one, so a processor may go on (1.2).
bool fragment_in_system_identifier(const Dispute& d) { return d.ours && d.peer_says(XML_ERR_URI_FRAGMENT); }

// 2.1: no depth or amount of expansion makes a document ill-formed. taut's own limits bound the second try.
bool deep_nesting(const Dispute& d) {
  constexpr int most_groups = 2048;
  if (d.ours && d.peer_says(XML_ERR_ELEMCONTENT_NOT_FINISHED) &&
      std::ranges::count(d.doctype, '(') > most_groups)
    return true;
  return d.ours && !d.theirs && (d.mode.skips_parameter_entities || !d.doctype_has("%")) &&
         d.is_settled_in(&Libxml2Mode::lifts_limits);
}

constexpr std::optional<Peer> both;

#define RULE(name, peer) \
  Rule { #name, peer, name }
constexpr Rule all_rules[] = {
    RULE(broken_declaration, both),
    RULE(wrong_label, both),
    RULE(undecodable_bytes, Peer::libxml2),
    RULE(unpaired_surrogate, Peer::expat),
    RULE(other_encoding, both),
    RULE(nul_after_root, Peer::libxml2),
    RULE(no_space_after_doctype, Peer::libxml2),
    RULE(subset_after_doctype, Peer::libxml2),
    RULE(notation_without_name, Peer::libxml2),
    RULE(stray_colon_in_declaration, both),
    RULE(bad_value_after_unread_parameter, Peer::expat),
    RULE(undeclared_parameter_when_standalone, Peer::expat),
    RULE(undeclared_entity_before_parameter, Peer::expat),
    RULE(standalone_entity_from_parameter, Peer::libxml2),
    RULE(fragment_in_system_identifier, Peer::libxml2),
    RULE(declaration_after_unread_parameter, Peer::libxml2),
    RULE(undeclared_entity_in_entity, Peer::libxml2),
    RULE(repeated_parameter, Peer::libxml2),
    RULE(parameter_in_declaration_in_parameter, both),
    RULE(standalone_entity_declared_twice, Peer::expat),
    RULE(standalone_reference_in_parameter, Peer::libxml2),
    RULE(forbidden_default_binding, Peer::libxml2),
    RULE(parameter_with_odd_identifier, Peer::libxml2),
    RULE(catalog_entity, both),
    RULE(fifth_edition_name, Peer::expat),
    RULE(fifth_edition_local_name, Peer::libxml2),
    RULE(default_repeats_binding, Peer::libxml2),
    RULE(default_binding_after_another, Peer::libxml2),
    RULE(carriage_return_in_entity, both),
    RULE(white_space_reference_in_entity, Peer::libxml2),
    RULE(deep_nesting, Peer::libxml2),
};
#undef RULE

// The other rules read the bytes as UTF-8.
constexpr std::size_t encoding_rule_count = 5;

}  // namespace

Reading::Reading(std::string_view bytes) : bytes(bytes) {
  try {
    document = load_bytes(bytes, bounded_options());
    outline = conformance::outline(document);
  } catch (const ParseError& error) {
    code = error.code();
    message = error.what();
    offset = error.offset();
  }
}

Comparison::Comparison(const Reading& reading, Peer peer, Libxml2Mode mode)
    : reading(reading),
      peer(peer),
      mode(mode),
      ours(reading.outline),
      theirs(peer == Peer::expat ? conformance::expat_outline(reading.bytes, &refusal)
                                 : libxml2_outline(reading.bytes, &refusal, mode)) {}

std::span<const Rule> rules() { return all_rules; }

bool is_settled(const Comparison& comparison, const Rule* left_out) {
  if (comparison.agrees()) return true;
  const Dispute dispute(comparison, left_out);
  const bool is_utf8 = dispute.source.utf8 == dispute.text;
  return std::ranges::any_of(is_utf8 ? rules() : rules().first(encoding_rule_count), [&](const Rule& rule) {
    return &rule != left_out && rule.peer.value_or(dispute.peer) == dispute.peer && rule.settles(dispute);
  });
}

}  // namespace taut::fuzz
