// How each parser is asked for its verdict.
#include "conformance/verdicts.hpp"

#include <libxml/parser.h>

#include <memory>
#include <pugixml.hpp>

#include "taut/parse.hpp"

namespace conformance {

Attempt try_load(std::string_view bytes) {
  try {
    return {taut::load_bytes(bytes), ""};
  } catch (const taut::ParseError& error) {
    return {{},
            std::to_string(error.line()) + ":" + std::to_string(error.column()) + ": " + error.what() + " [" +
                std::string(error.code()) + "]"};
  }
}

bool libxml2_accepts(std::string_view bytes) {
  const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> context(xmlNewParserCtxt(),
                                                                         xmlFreeParserCtxt);
  constexpr int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
      xmlCtxtReadMemory(context.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                        options),
      xmlFreeDoc);
  return document && context->nsWellFormed != 0;
}

bool pugixml_accepts(std::string_view bytes) {
  return pugi::xml_document().load_buffer(bytes.data(), bytes.size(), pugi::parse_full);
}

}  // namespace conformance
