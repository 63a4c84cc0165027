// Makes random XPath expressions from the names and values of a document. A seed always gives the same ones.
#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "taut/document.hpp"
#include "taut/xpath_options.hpp"

namespace conformance {

// It stays clear of what xpath_test.cpp shows libxml2 to get wrong: numbers that are turned into strings are
// small integers, and no following axis starts at an attribute.
class XPathGenerator {
 public:
  XPathGenerator(const taut::Document& document, std::mt19937& random, bool with_namespace_axis);

  std::string expression();
  const taut::XPathOptions& options() const { return options_; }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }
  std::string test_for(std::string_view uri, std::string_view local);

  // Replaces each placeholder, from left to right: %N a node-set, %S a string, %D a number, %B a boolean,
  // %A any of these, %P a predicate, %V a value of the document and %I a small integer.
  std::string expand(const std::string& pattern, int depth);
  std::string fill(char placeholder, int depth);
  std::string node_set(int depth);
  std::string steps(int depth);
  std::string step(int depth);

  std::mt19937& random_;
  bool with_namespace_axis_;
  // Whether the context, or the node-set being made, may hold attributes.
  bool at_attributes_ = false;
  taut::XPathOptions options_;
  std::vector<std::string> elements_{"missing"};
  std::vector<std::string> attributes_{"missing"};
  std::vector<std::string> values_{"''", "' '", "'a'", "'e'", "'1'", "'en'", "' 2.5 '", "'é'"};
};

}  // namespace conformance
