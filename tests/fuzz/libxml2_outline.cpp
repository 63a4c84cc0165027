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
  int stand_ins = 0;
  bool ignores_declarations = false;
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

void declare_entity(void* context, Text name, int type, Text public_id, Text system_id, xmlChar* value) {
  if (Events::of(context).ignores_declarations) return;
  // An identifier that libxml2 cannot make into a URI would never reach the loader.
  if (system_id != nullptr) system_id = reinterpret_cast<Text>("empty");
  xmlSAX2EntityDecl(context, name, type, public_id, system_id, value);
}

void listen(xmlSAXHandler& handler) {
  handler.entityDecl = declare_entity;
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

xmlEntity* parameter_entity_or_empty(void* context, Text name) {
  xmlParserCtxt& parser = *static_cast<xmlParserCtxt*>(context);
  xmlEntity* const entity = xmlSAX2GetParameterEntity(context, name);
  // libxml2 also looks an entity up at the end of its declaration.
  const bool is_reference = parser.input->cur != parser.input->base && parser.input->cur[-1] == ';';
  if (!is_reference || (entity != nullptr && entity->etype == XML_INTERNAL_PARAMETER_ENTITY)) return entity;
  if (parser.standalone != 1 && Events::of(context).first_error == 0) {
    Events::of(context).ignores_declarations = true;
    // No handler can refuse an attribute's type or default, but libxml2 keeps them only while this is set.
    parser.sax2 = 0;
  }
  // Each reference gets its own, since libxml2 can refuse a repeated one.
  const std::string number = std::to_string(++Events::of(context).stand_ins);
  const auto* const unused_name = reinterpret_cast<Text>(number.c_str());
  xmlChar nothing[] = " ";
  xmlSAX2EntityDecl(context, unused_name, XML_INTERNAL_PARAMETER_ENTITY, nullptr, nullptr, nothing);
  return xmlSAX2GetParameterEntity(context, unused_name);
}

void skip_parameter_entities(xmlSAXHandler& handler) {
  handler.getParameterEntity = parameter_entity_or_empty;
  handler.unparsedEntityDecl = [](void* context, Text name, Text public_id, Text system_id, Text notation) {
    if (Events::of(context).ignores_declarations) return;
    xmlSAX2UnparsedEntityDecl(context, name, public_id, system_id, notation);
  };
  handler.externalSubset = [](void* context, Text, Text, Text) {
    static_cast<xmlParserCtxt*>(context)->sax2 = 1;
  };
}

}  // namespace

std::optional<std::string> libxml2_outline(std::string_view bytes, Libxml2Refusal* refusal,
                                           Libxml2Mode mode) {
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
  if (mode.skips_parameter_entities) skip_parameter_entities(*parser->sax);
  xmlDoc* const document = xmlCtxtReadMemory(
      parser.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
      XML_PARSE_NOENT | XML_PARSE_DTDATTR | XML_PARSE_NONET | (mode.lifts_limits ? XML_PARSE_HUGE : 0));
  const bool is_accepted = document != nullptr && events.first_error == 0;
  xmlFreeDoc(document);
  xmlSetStructuredErrorFunc(nullptr, nullptr);
  if (is_accepted) return std::move(events.out);
  refusal->code = events.first_error;
  refusal->follows_unread_parameter = events.ignores_declarations;
  return {};
}

}  // namespace taut::fuzz
