// The namespace names that specifications give a meaning.
#pragma once

#include <string_view>

namespace taut::detail {

inline constexpr std::string_view xml_namespace = "http://www.w3.org/XML/1998/namespace";
inline constexpr std::string_view xmlns_namespace = "http://www.w3.org/2000/xmlns/";
inline constexpr std::string_view xhtml_namespace = "http://www.w3.org/1999/xhtml";
inline constexpr std::string_view svg_namespace = "http://www.w3.org/2000/svg";

// The empty prefix is the default namespace, and the empty URI is no namespace.
struct NamespaceBinding {
  std::string_view prefix;
  std::string_view uri;
};

}  // namespace taut::detail
