// Writes the suite's canonical form through the public API alone.
#include "conformance/suite_form.hpp"

#include <map>

namespace conformance {
namespace {

void append_escaped(std::string& out, std::string_view text) {
  for (const char byte : text) {
    switch (byte) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      case '\t': out += "&#9;"; break;
      case '\n': out += "&#10;"; break;
      case '\r': out += "&#13;"; break;
      default: out += byte;
    }
  }
}

void append_instruction(std::string& out, std::string_view target, std::string_view data) {
  out.append("<?").append(target).append(" ").append(data).append("?>");
}

void append_doctype(std::string& out, const taut::Document& document) {
  for (const auto& instruction : document.dtd_processing_instructions()) {
    append_instruction(out, instruction.target, instruction.data);
  }
  if (document.notations().empty()) return;
  std::map<std::string_view, taut::Notation> by_name;
  for (const taut::Notation& notation : document.notations()) by_name.emplace(notation.name, notation);
  out.append("<!DOCTYPE ").append(document.doctype().name()).append(" [\n");
  for (const auto& [name, notation] : by_name) {
    out.append("<!NOTATION ").append(name).append(notation.public_id ? " PUBLIC" : " SYSTEM");
    if (notation.public_id) out.append(" '").append(*notation.public_id).append("'");
    if (notation.system_id) out.append(" '").append(*notation.system_id).append("'");
    out += ">\n";
  }
  out += "]>\n";
}

void append_children(std::string& out, const taut::Document& document, taut::Node parent);

void append_element(std::string& out, const taut::Document& document, taut::Node element) {
  std::map<std::string_view, std::string_view> by_name;
  for (const taut::Attribute attribute : element.attributes()) by_name[attribute.name()] = attribute.value();
  out.append("<").append(element.name());
  for (const auto& [name, value] : by_name) {
    out.append(" ").append(name).append("=\"");
    append_escaped(out, value);
    out += '"';
  }
  out += '>';
  append_children(out, document, element.template_content());
  append_children(out, document, element);
  out.append("</").append(element.name()).append(">");
}

void append_children(std::string& out, const taut::Document& document, taut::Node parent) {
  using taut::NodeKind;
  for (const taut::Node node : parent.children()) {
    switch (node.kind()) {
      case NodeKind::element: append_element(out, document, node); break;
      case NodeKind::text:
      case NodeKind::cdata: append_escaped(out, node.value()); break;
      case NodeKind::processing_instruction: append_instruction(out, node.name(), node.value()); break;
      case NodeKind::doctype: append_doctype(out, document); break;
      default: break;
    }
  }
}

}  // namespace

std::string suite_form(const taut::Document& document) {
  std::string out;
  append_children(out, document, document.node());
  return out;
}

}  // namespace conformance
