// The settings with which an XPath expression is compiled.
#pragma once

#include <functional>
#include <map>
#include <memory_resource>
#include <string>

namespace taut {

struct XPathOptions {
  /// The namespace URI of each prefix that the expression uses. `xml` is always bound.
  std::map<std::string, std::string, std::less<>> namespaces{};
  /// The namespace of unprefixed element names; in XPath 1.0 they have none. It never applies to attributes.
  std::string default_element_namespace{};
  /// Where the compiled expression is allocated; null means `malloc`. It must outlive the expression.
  std::pmr::memory_resource* memory = nullptr;
};

}  // namespace taut
