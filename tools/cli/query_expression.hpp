// The expression of taut query, whose prefixes may be bound by options or by each document's root.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/xpath.hpp"

namespace taut::cli {

class QueryExpression {
 public:
  // Each binding is `prefix=uri`, or `=uri` for unprefixed element names. Throws std::invalid_argument for a
  // fault that no document could mend.
  QueryExpression(std::string text, std::span<const std::string> bindings);

  // `root_uri` gives the namespace that the root binds to a prefix, or "". Throws XPathError.
  XPath compile(const std::function<std::string_view(const std::string& prefix)>& root_uri) const;

  // The namespace that an option binds to a prefix, or "" for unprefixed element names.
  std::optional<std::string> bound_uri(std::string_view prefix) const;

  // Whether it names an element that can only be in no namespace.
  bool names_element_in_no_namespace() const { return names_element_in_no_namespace_; }

 private:
  std::string text_;
  XPathOptions options_;
  // Those that it uses and no option binds.
  std::vector<std::string> open_prefixes_;
  bool names_element_in_no_namespace_ = false;
};

}  // namespace taut::cli
