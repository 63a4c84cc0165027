// The generator's grammar. It has few names, so that declarations and uses meet.
#include "tests/fuzz/generator.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <vector>

#include "tests/support/encode.hpp"

namespace taut::fuzz {
namespace {

const std::map<std::string_view, std::vector<std::string_view>> rules{
    {"s", {" ", " ", " ", " ", "\n", "\r\n  ", "\t"}},
    {"gap", {"", "", "", "{s}"}},
    {"local", {"a", "a", "b", "c", "item", "é", "名", "template", "id", "x-1.y", "n{long}", "{long}{long}n"}},
    {"long",
     {"nnnnnn", "nnnnnnnnnnnnnn", "nnnnnnnnnnnnnnnnnnnnnnnnnnnnn", "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn"}},
    {"name", {"{local}", "{local}", "{local}", "a", "p:{local}", "q:a", "h:template"}},
    {"uri", {"urn:p", "urn:q", "urn:r", "http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg"}},
    {"word", {"x", "text", "1", "2.5", "en", " ", "  ", "é€", "😀", ">", "]", "{long}", "{s}", "\r", "/"}},
    {"reference",
     {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#65;", "&#x20;", "&#9;", "&#13;", "&#x10000;"}},
    {"data", {"{word}", "{word}", "{word}", "{word}", "{word}", "{reference}"}},
    {"value", {"", "1", "v", "text", "{word}", "{data*}"}},
    {"key", {"{name}", "{name}", "{name}", "k", "t", "xml:lang", "xml:id"}},
    {"binding",
     {"{s}xmlns='{uri}'", "{s}xmlns=\"\"", "{s}xmlns:p=\"{uri}\"", "{s}xmlns:q='{uri}'",
      "{s}xml:space='preserve'", "{s}xml:space=\"default\""}},
    {"attribute", {"{s}{key}=\"{value}\"", "{s}{key}{gap}={gap}'{value}'", "{binding}"}},
    {"comment", {"<!--{word*}-->", "<!-- <a> - & -->"}},
    {"instruction", {"<?{local}?>", "<?{local}{s}{word*}?>", "<?xml-s a?b ?>"}},
    {"misc", {"{s}", "{s}", "{comment}", "{instruction}"}},
    {"leaf",
     {"{s}", "\n  ", "{word}", "{word}", "{data*}", "\"'", "{comment}", "{instruction}",
      "<![CDATA[{word*}]]>", "<![CDATA[<&]]]>"}},
    {"content", {"{leaf}", "{leaf}", "&{entity};", "<{name}{attribute*}/>", "<a{attribute*}>{content*}</a>"}},

    {"entity", {"e", "e", "f", "f", "m", "far", "none", "nbsp"}},
    {"external", {"SYSTEM{s}'s'", "SYSTEM \"\"", "PUBLIC{s}' a\r\n b '{s}\"s\""}},
    {"replacement", {"{data}", "{data}", "{data}", "&#38;#60;", "&#38;#38;", "&#10;", "&#34;", "&f;"}},
    {"markup", {"{leaf}", "&e;", "<a>&f;</a>", "<{name} k='{value}'/>", "&#60;b/>", "<![CDATA[&#13;]]>"}},
    {"particle", {"{name}", "{name}?", "{name}+", "({particle}|{particle})*", "({gap}{particle},{name})"}},
    {"model", {"EMPTY", "ANY", "(#PCDATA)", "({gap}#PCDATA|{name}{gap})*", "({particle})"}},
    {"type", {"CDATA", "CDATA", "ID", "IDREFS", "NMTOKENS", "ENTITY", "(x|1{gap})", "NOTATION (n|m)"}},
    {"default", {"#IMPLIED", "#REQUIRED", "'{value}'", "#FIXED{s}\"{value}\"", "' x  &e; '"}},
    {"definition",
     {"{s}{key}{s}{type}{s}{default}", "{s}{key} {type} {default}", " xmlns CDATA '{uri}'",
      " xmlns:p {type} '{uri}'", " xml:space (default|preserve) 'preserve'"}},
    {"declaration",
     {"{misc}", "<!ELEMENT{s}{name}{s}{model}{gap}>", "<!ATTLIST {name}{definition*}{gap}>",
      "<!ATTLIST a{definition}>", "<!ATTLIST {name}{definition}>", "<!ENTITY {entity} '{replacement*}'>",
      "<!ENTITY far {external}>", "<!ENTITY picture {external} NDATA n>", "<!NOTATION n{s}{external}>",
      "<!NOTATION m PUBLIC 'p'>", "{parameter}"}},
    {"parameter",
     {"<!ENTITY % p \"<!ENTITY none '{word}'><?p?>\">%p;", "<!ENTITY % q '<!ATTLIST b t ID \"d\">'>%q;",
      "<!ENTITY % r '&#37;p;{comment}'>%r;", "<!ENTITY % far {external}>", "%far;"}},
    {"entities", {"<!ENTITY f '{data*}'><!ENTITY e '{replacement*}'><!ENTITY m \"{markup*}\">"}},
    {"source", {"", "", "{s}{external}", " SYSTEM 's'", " PUBLIC '-//W3C//DTD XHTML 1.1//EN' ''"}},
    {"doctype", {"<!DOCTYPE{s}r{source}{gap}[{entities}{declaration*}{declaration*}]{gap}>"}},
    {"standalone", {"", "", " standalone='no'", "{s}standalone=\"yes\""}},
    {"start",
     {"", "", "", "\xEF\xBB\xBF", "<?xml version='1.0'{standalone}{gap}?>",
      "<?xml{s}version=\"1.0\" encoding='UTF-8'{standalone}?>"}},

    // For the mutator to drop anywhere.
    {"piece",
     {"{data}",
      "&{entity};",
      "{name}",
      "{uri}",
      "{type}",
      "{default}",
      "{model}",
      "{start}",
      "{source}",
      "]]>",
      "--",
      "?>",
      "%p;",
      "&#37;",
      "&#38;",
      "&#60;",
      "&#0;",
      "\xED\xA0\x80",
      "\xEF\xBF\xBE",
      "\xC2\x85",
      "xmlns",
      "xml",
      ":",
      "<![INCLUDE[",
      "http://www.w3.org/XML/1998/namespace",
      "http://www.w3.org/2000/xmlns/",
      "{doctype}"}},
};

// The start of a tag, with a pattern in the place of each value.
struct Shape {
  std::string name;
  std::string attributes;
};

Shape make_shape(Dice& dice, bool with_entities) {
  Shape shape{generate("{name}", dice), dice.one_in(5) ? generate("{binding}", dice) : ""};
  const std::string quote(dice.pick({"\"", "\"", "'"}));
  for (std::size_t count = dice.below(4); count != 0; --count) {
    const std::string key = generate("{key}", dice) + "=";
    if (shape.attributes.find(key) != std::string::npos) continue;
    const std::string_view value = with_entities && dice.one_in(8) ? "{value}&e;" : "{value}";
    shape.attributes.append(generate("{s}", dice)).append(key).append(quote).append(value).append(quote);
  }
  return shape;
}

std::string make_content(Dice& dice, bool with_entities) {
  std::vector<Shape> shapes(dice.size(6));
  for (Shape& shape : shapes) shape = make_shape(dice, with_entities);
  const std::string_view filler = dice.pick({"", "\n  ", "{s}", "{word}", "{leaf}"});
  std::string pattern;
  std::vector<std::string> open;
  for (std::size_t steps = dice.size(dice.one_in(10) ? 400 : 40); steps != 0; --steps) {
    const Shape& shape = shapes[dice.below(shapes.size())];
    const std::size_t choice = dice.below(12);
    if (choice < 6) {
      pattern += "<" + shape.name + shape.attributes + (choice < 2 ? "/>" : ">");
      if (choice >= 2) open.push_back("</" + shape.name + (dice.one_in(20) ? "{s}>" : ">"));
    } else if (choice < 11 && !open.empty()) {
      pattern += open.back();
      open.pop_back();
    } else if (choice == 11) {
      pattern += with_entities ? dice.pick({"{leaf}", "&e;", "&m;", "&m;", "&{entity};"}) : "{leaf}";
    }
    pattern += filler;
  }
  for (; !open.empty(); open.pop_back()) pattern += open.back();
  return generate(pattern, dice);
}

std::string make_body(Dice& dice) {
  const bool with_doctype = dice.one_in(2);
  std::string text = generate(with_doctype ? "{misc*}{doctype}{gap}" : "{misc*}", dice);
  text += "<r xmlns:p='urn:p' xmlns:q='urn:q' xmlns:h='http://www.w3.org/1999/xhtml'>";
  text += make_content(dice, with_doctype);
  return text + generate("</r>{misc*}", dice);
}

}  // namespace

std::string generate(std::string_view pattern, Dice& dice) {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    const bool repeats = pattern[close - 1] == '*';
    const auto& choices = rules.at(pattern.substr(open + 1, close - open - (repeats ? 2 : 1)));
    text += pattern.substr(0, open);
    for (std::size_t count = repeats ? dice.below(4) : 1; count != 0; --count) {
      text += generate(dice.pick(choices), dice);
    }
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string generate_content(Dice& dice) { return make_content(dice, false); }

std::string generate_document(Dice& dice) {
  const std::string start = generate("{start}", dice);
  return start + make_body(dice);
}

std::string generate_bytes(Dice& dice) {
  if (!dice.one_in(6)) return generate_document(dice);
  const std::string label(
      dice.pick({"UTF-16", "UTF-16", "UTF-16BE", "UTF-16LE", "UTF-32", "ISO-8859-1", "windows-1252",
                 "Shift_JIS", "GB18030", "ISO-2022-JP", "IBM037", "SHIFT_JISX0213", "TSCII"}));
  std::string text = "<?xml version='1.0' encoding='" + label + "'?>" + make_body(dice);
  try {
    return test::encode(text, label);
  } catch (const std::invalid_argument&) {
    std::ranges::replace_if(text, [](unsigned char c) { return c >= 0x80; }, 'z');
    return test::encode(text, label);
  }
}

}  // namespace taut::fuzz
