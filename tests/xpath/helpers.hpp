// Shows the results of expressions as text, so that tests are tables.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "taut/parse.hpp"
#include "taut/xpath.hpp"
#include "tests/support/catch.hpp"

namespace taut::test {

// Elements show as their names, attributes as `@name`, namespace nodes as `#prefix`, the root as `/` and
// other nodes as their quoted values.
inline std::string show(const XPathValue& value) {
  if (value.type() != XPathType::nodes) return value.string();
  std::string text;
  for (const XPathNode& node : value.nodes()) {
    if (!text.empty()) text += ' ';
    if (!node.node()) {
      text.append(node.is_namespace() ? "#" : "@").append(node.name());
    } else if (node.node().is_element()) {
      text += node.name();
    } else if (!node.parent()) {
      text += '/';
    } else {
      text.append("'").append(node.text()).append("'");
    }
  }
  return text;
}

struct Expected {
  const char* expression;
  const char* shown;
};

inline void check_all(XPathNode context, std::initializer_list<Expected> rows,
                      const XPathOptions& options = {}, const XPathEnvironment& environment = {}) {
  for (const Expected& row : rows) {
    INFO(row.expression);
    const XPath xpath(row.expression, options);
    const XPathValue value = xpath.evaluate(context, environment);
    CHECK(show(value) == row.shown);
    CHECK(xpath.boolean(context, environment) == value.boolean());
    CHECK(xpath.string(context, environment) == value.string());
  }
}

inline void check_all(const char* xml, std::initializer_list<Expected> rows,
                      const XPathOptions& options = {}) {
  const Document document = parse_xml(xml);
  check_all(document.node(), rows, options);
}

// The code and offset of the XPathError that `work` throws.
template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const XPathError& error) {
    return std::string(error.code()) + " at " + std::to_string(error.offset());
  }
  return "no error";
}

}  // namespace taut::test
