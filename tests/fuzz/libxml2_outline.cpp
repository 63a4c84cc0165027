// Drives libxml2's SAX interface. Its own handlers keep the DTD, and it opens no file or socket.
#include "tests/fuzz/libxml2_outline.hpp"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include <memory>

namespace taut::fuzz {
namespace {

using conformance::outline_name;
using Text = const xmlChar*;

std::string_view view(Text text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }
std::string_view view(Text text, std::ptrdiff_t size) {
  return {reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)};
}

struct Events {
  static Events& of(void* context) {
    return *static_cast<Events*>(static_cast<xmlParserCtxt*>(context)->_private);
  }

  void begin(const char* kind, std::string_view name = {}, std::string_view value = {}) {
    conformance::add(out, kind, name, value);
    in_text = false;
  }

  std::string out;
  bool in_text = false;
  int first_error = 0;
};

void start_element(void* context, Text local_name, Text prefix, Text uri, int binding_count, Text* bindings,
                   int attribute_count, int /*default_count*/, Text* attributes) {
  Events& events = Events::of(context);
  for (; binding_count != 0; --binding_count, bindings += 2) {
    events.begin("xmlns", view(bindings[0]), view(bindings[1]));
  }
  events.begin("element", outline_name(view(uri), view(local_name), view(prefix)));
  for (; attribute_count != 0; --attribute_count, attributes += 5) {
    events.begin("attribute", outline_name(view(attributes[2]), view(attributes[0]), view(attributes[1])),
                 view(attributes[3], attributes[4] - attributes[3]));
  }
}

void characters(void* context, Text text, int size) {
  Events& events = Events::of(context);
  if (size == 0) return;
  if (!events.in_text) events.begin("text");
  events.in_text = true;
  events.out += view(text, size);
}

bool is_in_dtd(void* context) { return static_cast<xmlParserCtxt*>(context)->inSubset != 0; }

// Namespaces in XML 8 asks no processor to check that a namespace name is a URI, and an undeclared entity
// that is not fatal breaks only a validity constraint.
bool is_refusal(const xmlError& error) {
  return error.level == XML_ERR_FATAL ||
         (error.level == XML_ERR_ERROR && error.code >= XML_NS_ERR_XML_NAMESPACE &&
          error.code <= XML_NS_ERR_COLON);
}

void ignore_message(void* /*data*/, const char* /*format*/, ...) {}

void listen(xmlSAXHandler& handler) {
  handler.externalSubset = nullptr;
  handler.reference = nullptr;
  handler.startElementNs = start_element;
  handler.endElementNs = [](void* context, Text, Text, Text) { Events::of(context).begin("end"); };
  handler.characters = handler.ignorableWhitespace = characters;
  handler.cdataBlock = [](void* context, Text text, int size) {
    Events::of(context).begin("cdata", "", view(text, size));
  };
  handler.comment = [](void* context, Text text) {
    if (!is_in_dtd(context)) Events::of(context).begin("comment", "", view(text));
  };
  handler.processingInstruction = [](void* context, Text target, Text text) {
    if (!is_in_dtd(context)) Events::of(context).begin("instruction", view(target), view(text));
  };
}

}  // namespace

std::optional<std::string> libxml2_outline(std::string_view bytes, conformance::Refusal* refusal) {
  xmlSetExternalEntityLoader([](const char*, const char*, xmlParserCtxt* context) {
    return xmlNewStringInputStream(context, reinterpret_cast<Text>(""));
  });
  Events events;
  xmlSetGenericErrorFunc(nullptr, ignore_message);
  xmlSetStructuredErrorFunc(&events, [](void* data, auto error) {
    int& first = static_cast<Events*>(data)->first_error;
    if (first == 0 && is_refusal(*error)) first = error->code;
  });
  const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(xmlNewParserCtxt(),
                                                                        xmlFreeParserCtxt);
  parser->_private = &events;
  listen(*parser->sax);
  xmlDoc* const document =
      xmlCtxtReadMemory(parser.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                        XML_PARSE_NOENT | XML_PARSE_DTDATTR | XML_PARSE_NONET);
  const bool is_accepted = document != nullptr && events.first_error == 0;
  xmlFreeDoc(document);
  xmlSetStructuredErrorFunc(nullptr, nullptr);
  if (is_accepted) return std::move(events.out);
  refusal->code = events.first_error;
  return {};
}

}  // namespace taut::fuzz
