// How each parser is called.
#include "tools/benchmark/parsers.hpp"

#include <expat.h>

#include <cstring>
#include <memory>
#include <rapidxml/rapidxml.hpp>
#include <stdexcept>

#include "taut/parse.hpp"

namespace bench {
namespace {

using WhileHeld = const std::function<void()>&;

void parse_taut_text(std::string_view text, WhileHeld while_held) {
  const taut::Document document = taut::parse_xml(text);
  while_held();
}

void parse_taut_bytes(std::string_view bytes, WhileHeld while_held) {
  const taut::Document document = taut::load_bytes(bytes);
  while_held();
}

template <unsigned flags>
void parse_pugixml(std::string_view text, WhileHeld while_held) {
  pugi::xml_document document;
  require(document.load_buffer(text.data(), text.size(), flags));
  while_held();
}

void parse_rapidxml(std::string_view text, WhileHeld while_held) {
  std::string copy(text);
  ::rapidxml::xml_document<> document;
  document.parse<::rapidxml::parse_full>(copy.data());
  while_held();
}

void parse_expat(std::string_view text, WhileHeld while_held) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreateNS(nullptr, ' '),
                                                                       XML_ParserFree);
  XML_SetElementHandler(parser.get(), [](void*, const char*, const char**) {}, [](void*, const char*) {});
  XML_SetCharacterDataHandler(parser.get(), [](void*, const char*, int) {});
  if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), 1) != XML_STATUS_OK) {
    throw std::runtime_error(std::string("Expat: ") + XML_ErrorString(XML_GetErrorCode(parser.get())));
  }
  while_held();
}

void parse_libxml2(std::string_view text, WhileHeld while_held) {
  constexpr int silent = XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
      xmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr, libxml2_same_tree | silent),
      xmlFreeDoc);
  if (!document) throw std::runtime_error("libxml2 refused the input");
  while_held();
}

}  // namespace

const Parser taut_text{"taut", parse_taut_text};
const Parser taut_bytes{"taut", parse_taut_bytes};
const Parser pugixml{"pugixml", parse_pugixml<pugixml_same_tree>};
const Parser pugixml_default{"pugixml, default flags", parse_pugixml<pugi::parse_default>};
const Parser rapidxml{"RapidXML", parse_rapidxml};
const Parser expat{"Expat", parse_expat};
const Parser libxml2{"libxml2", parse_libxml2};

const Parser& parser_named(std::string_view name) {
  for (const Parser* parser : {&taut_text, &pugixml, &pugixml_default, &rapidxml, &expat, &libxml2}) {
    if (name == parser->name) return *parser;
  }
  throw std::invalid_argument("no parser is named " + std::string(name));
}

void require(const pugi::xml_parse_result& result) {
  if (!result) throw std::runtime_error(std::string("pugixml: ") + result.description());
}

std::string peer_versions() {
  const std::string pugixml_version =
      std::to_string(PUGIXML_VERSION / 1000) + "." + std::to_string(PUGIXML_VERSION % 1000 / 10);
  return "pugixml " + pugixml_version + ", RapidXML 1.13, Expat " +
         (XML_ExpatVersion() + std::strlen("expat_")) + ", libxml2 " LIBXML_DOTTED_VERSION;
}

}  // namespace bench
