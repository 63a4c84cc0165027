// Shows a tree on one line, so that tests compare trees as text.
//
//   <!DOCTYPE a><a xmlns="u" b="1">x<!--c--><![CDATA[y]]><?p d?><e/></a>
//   doctype(a) a{u}[xmlns="u" b="1"]("x" comment("c") cdata("y") pi(p "d") e{u})
//
// A document shows only its children, and a fragment, also a template's content, shows as `fragment(...)`.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/document.hpp"

namespace taut::test {

inline std::string dump_string(std::string_view text) {
  std::string out = "\"";
  for (const char c : text) {
    switch (c) {
      case '\n': out += "\\n"; break;
      case '\r': out += "\\r"; break;
      case '\t': out += "\\t"; break;
      case '"': out += "\\\""; break;
      case '\\': out += "\\\\"; break;
      default: out += c;
    }
  }
  return out + '"';
}

// The namespace of a declaration is implied.
inline std::string dump_name(std::string_view name, std::string_view uri) {
  std::string out(name);
  if (!uri.empty() && uri != "http://www.w3.org/2000/xmlns/") out.append("{").append(uri).append("}");
  return out;
}

// The node without its children.
inline std::string dump_head(Node node) {
  const std::string name = dump_name(node.name(), node.namespace_uri());
  std::string details;
  switch (node.kind()) {
    case NodeKind::none: return "none";
    case NodeKind::document: return "";
    case NodeKind::fragment: return "fragment";
    case NodeKind::text: return dump_string(node.value());
    case NodeKind::cdata: return "cdata(" + dump_string(node.value()) + ")";
    case NodeKind::comment: return "comment(" + dump_string(node.value()) + ")";
    case NodeKind::processing_instruction: return "pi(" + name + " " + dump_string(node.value()) + ")";
    case NodeKind::doctype:
      if (!node.public_id().empty()) details += " public=" + dump_string(node.public_id());
      if (!node.system_id().empty()) details += " system=" + dump_string(node.system_id());
      return "doctype(" + name + details + ")";
    case NodeKind::element: break;
  }
  for (const Attribute attribute : node.attributes()) {
    details += details.empty() ? '[' : ' ';
    details += dump_name(attribute.name(), attribute.namespace_uri()) + "=" + dump_string(attribute.value());
  }
  return details.empty() ? name : name + details + "]";
}

inline std::string dump(Node root) {
  std::string out;
  // Each entry is text to add, and then a node to show unless that is empty.
  std::vector<std::pair<std::string_view, Node>> pending{{root ? "" : "none", root}};
  while (!pending.empty()) {
    const auto [lead, node] = pending.back();
    pending.pop_back();
    out += lead;
    if (!node) continue;
    out += dump_head(node);
    if (!node.first_child() && !node.template_content()) continue;
    const bool bare = node.kind() == NodeKind::document;
    pending.emplace_back(bare ? "" : ")", Node());
    for (Node child = node.last_child(); child; child = child.previous_sibling())
      pending.emplace_back(" ", child);
    if (node.template_content()) pending.emplace_back(" ", node.template_content());
    pending.back().first = bare ? "" : "(";
  }
  return out;
}

inline std::string dump(const Document& document) { return dump(document.node()); }

}  // namespace taut::test
