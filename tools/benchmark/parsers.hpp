// taut and its peers behind one signature, each set to keep the whole document. All throw on a refused input.
#pragma once

#include <libxml/parser.h>

#include <functional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace bench {

// With these pugixml keeps what taut keeps: white space, comments, CDATA, processing instructions, the
// doctype.
inline constexpr unsigned pugixml_same_tree = pugi::parse_full | pugi::parse_ws_pcdata;
// With these libxml2 expands entities, as taut does.
inline constexpr int libxml2_same_tree = XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE;

struct Parser {
  const char* name;
  // Builds the tree, calls `while_held` and destroys the tree.
  void (*parse)(std::string_view text, const std::function<void()>& while_held);

  void operator()(std::string_view text) const {
    parse(text, [] {});
  }
};

extern const Parser taut_text;
extern const Parser taut_bytes;
extern const Parser pugixml;
extern const Parser pugixml_default;
extern const Parser rapidxml;
// Expat builds no tree: its handlers do nothing.
extern const Parser expat;
extern const Parser libxml2;

const Parser& parser_named(std::string_view name);

void require(const pugi::xml_parse_result& result);

std::string peer_versions();

}  // namespace bench
