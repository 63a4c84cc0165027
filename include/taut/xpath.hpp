// XPath 1.0 expressions, compiled once and evaluated on any tree.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <memory_resource>
#include <stop_token>
#include <string>
#include <string_view>

#include "taut/export.hpp"
#include "taut/xpath_error.hpp"
#include "taut/xpath_options.hpp"
#include "taut/xpath_value.hpp"

namespace taut {

namespace detail::xpath {
class Program;
}  // namespace detail::xpath

/// The settings of one evaluation.
struct XPathEnvironment {
  /// By name as written, without the `$`. Nodes must be in the same tree as the context node.
  std::map<std::string, XPathValue, std::less<>> variables{};
  /// A stop request ends the evaluation with `Cancelled`.
  std::stop_token stop{};
  /// Where the evaluation's working memory is allocated; null means `malloc`.
  std::pmr::memory_resource* memory = nullptr;
};

/// A compiled expression. It is immutable and cheap to copy, and many threads may evaluate it at once.
///
/// Evaluation throws `XPathError` if a variable is missing or unfit. Every path from an empty context is
/// empty.
class TAUT_API XPath {
 public:
  /// The most brackets that may be open at once, and the most levels of operators, calls and predicates.
  static constexpr unsigned max_nesting = 128;

  /// Throws `XPathError`. Neither argument needs to outlive the call.
  explicit XPath(std::string_view expression, const XPathOptions& options = {});
  // There is no empty state, so a move copies.
  XPath(const XPath&) = default;
  XPath& operator=(const XPath&) = default;
  ~XPath() = default;

  /// The value, in the type that the expression has.
  XPathValue evaluate(XPathNode context, const XPathEnvironment& environment = {}) const;

  /// The nodes in document order. Throws `XPathError` if the value is not a node-set.
  XPathNodes select(XPathNode context, const XPathEnvironment& environment = {}) const;
  /// The first of them, or an empty handle.
  XPathNode select_first(XPathNode context, const XPathEnvironment& environment = {}) const;

  /// The value, converted as by XPath's functions of the same names.
  bool boolean(XPathNode context, const XPathEnvironment& environment = {}) const;
  double number(XPathNode context, const XPathEnvironment& environment = {}) const;
  std::string string(XPathNode context, const XPathEnvironment& environment = {}) const;

 private:
  std::shared_ptr<const detail::xpath::Program> program_;
};

}  // namespace taut
