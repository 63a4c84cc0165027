// The patterns of random XPath expressions.
#include "conformance/xpath_generator.hpp"

#include <algorithm>
#include <utility>

namespace conformance {
namespace {

using Patterns = std::vector<std::string>;

const Patterns strings{"%V",
                       "string(%N)",
                       "string()",
                       "name(%N)",
                       "name()",
                       "local-name(%N)",
                       "local-name()",
                       "namespace-uri(%N)",
                       "namespace-uri()",
                       "concat(%S, %S)",
                       "concat(%N, '-', %B, count(%N))",
                       "substring(%S, %D)",
                       "substring(%S, %D, %D)",
                       "substring(%N, %I, %I)",
                       "substring-before(%S, %V)",
                       "substring-after(%N, %V)",
                       "normalize-space(%S)",
                       "normalize-space()",
                       "translate(%S, 'abc é', 'AB')",
                       "translate(%N, 'tion', 'TÏ')",
                       "translate(%S, 'aeiaou', 'AIU')"};
const Patterns numbers{"%I",
                       "%I.5",
                       "count(%N)",
                       "count(%N)",
                       "sum(%N)",
                       "string-length(%S)",
                       "string-length()",
                       "number(%N)",
                       "number(%B)",
                       "number()",
                       "%D + %D",
                       "%D - %D",
                       "%D * %D",
                       "(%D) div (%D)",
                       "(%D) mod %I",
                       "-%D",
                       "floor(%D)",
                       "ceiling(%D div 3)",
                       "round(%D div 2)"};
const Patterns booleans{"%N = %V",         "%N != %V",     "%N = %N",          "%N != %N",
                        "%N < %N",         "%N >= %D",     "%D < %N",          "%V <= %N",
                        "(%A) = (%A)",     "(%A) != (%A)", "(%A) > (%A)",      "(%A) <= (%A)",
                        "%B and %B",       "%B or %B",     "not(%A)",          "boolean(%A)",
                        "true()",          "false()",      "contains(%S, %V)", "starts-with(%N, %V)",
                        "contains(., %S)", "lang(%V)",     "lang('DE')"};
const Patterns predicates{"%I",
                          "1",
                          "last()",
                          "last() - %I",
                          "position() < %I",
                          "%I >= position()",
                          "position() = %I",
                          "position() > %I",
                          "position() = last()",
                          "position() mod 2 = 0",
                          "position() <= %I.5",
                          "%N",
                          "%N",
                          "not(%N)",
                          "%B",
                          "%B",
                          "%B",
                          "%D",
                          "%S",
                          "count(%N) > %I"};
const Patterns axes{"",
                    "",
                    "",
                    "",
                    "child::",
                    "descendant::",
                    "descendant-or-self::",
                    "parent::",
                    "ancestor::",
                    "ancestor-or-self::",
                    "following-sibling::",
                    "preceding-sibling::",
                    "following::",
                    "preceding::",
                    "self::"};
const Patterns kind_tests{"*",
                          "*",
                          "*",
                          "*",
                          "node()",
                          "node()",
                          "node()",
                          "text()",
                          "text()",
                          "comment()",
                          "processing-instruction()",
                          "processing-instruction('note')"};

}  // namespace

XPathGenerator::XPathGenerator(const taut::Document& document, std::mt19937& random, bool with_namespace_axis)
    : random_(random), with_namespace_axis_(with_namespace_axis) {
  const auto add_value = [&](std::string_view value) {
    if (value.size() < 40 && value.find('\'') == std::string_view::npos) {
      values_.push_back("'" + std::string(value) + "'");
    }
  };
  for (const taut::Node node : document.node().descendants()) {
    if (node.is_element()) elements_.push_back(test_for(node.namespace_uri(), node.local_name()));
    if (node.value().find_first_not_of(" \n\t") != std::string_view::npos) add_value(node.value());
    for (const taut::Attribute attribute : node.attributes()) {
      attributes_.push_back(test_for(attribute.namespace_uri(), attribute.local_name()));
      add_value(attribute.value());
    }
  }
}

std::string XPathGenerator::test_for(std::string_view uri, std::string_view local) {
  if (uri.empty()) return std::string(local);
  auto& bound = options_.namespaces;
  auto binding = std::ranges::find_if(bound, [&](const auto& each) { return each.second == uri; });
  if (binding == bound.end()) binding = bound.emplace("n" + std::to_string(bound.size()), uri).first;
  return binding->first + ":" + (below(8) == 0 ? "*" : std::string(local));
}

std::string XPathGenerator::expression() {
  at_attributes_ = false;
  if (with_namespace_axis_ && below(20) == 0) {
    return expand(
        one_of({"%N/namespace::*[string()]", "count(%N/namespace::node()[string()])", "%N/namespace::xml/..",
                "//*[namespace::*[string()][. = %V]]", "%N/namespace::*[name() = 'p']/ancestor::*"}),
        2);
  }
  return expand(one_of({"%N", "%N", "%N", "//*[%P]", "%A"}), 3);
}

std::string XPathGenerator::expand(const std::string& pattern, int depth) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool outer = at_attributes_;
    text += pattern[at] == '%' ? fill(pattern[++at], depth - 1) : std::string(1, pattern[at]);
    at_attributes_ = outer;
  }
  return text;
}

std::string XPathGenerator::fill(char placeholder, int depth) {
  switch (placeholder) {
    case 'N': return "(" + node_set(depth) + ")";
    case 'S': return expand(depth < 0 ? "%V" : one_of(strings), depth);
    case 'D': return expand(depth < 0 ? "%I" : one_of(numbers), depth);
    case 'B': return "(" + expand(depth < 0 ? "%N = %V" : one_of(booleans), depth) + ")";
    case 'P': return expand(one_of(predicates), depth + 1);
    case 'A': return fill("NSDB"[below(4)], depth);
    case 'V': return one_of(values_);
    default: return std::to_string(below(5));
  }
}

std::string XPathGenerator::node_set(int depth) {
  const bool outer = at_attributes_;
  const std::size_t form = depth < 0 ? 9 : below(10);
  std::string text;
  if (form == 0) {
    text = node_set(depth - 1) + " | ";
    const bool left = std::exchange(at_attributes_, outer);
    text += node_set(depth - 1);
    at_attributes_ |= left;
    return text;
  }
  if (form == 1) {
    text = "(" + node_set(depth - 1) + ")";
    text += expand(below(3) == 0 ? "[%P][%P]" : "[%P]", depth);
    if (below(2) == 0) return text;
    text += one_of({"/", "//"});
  } else if (form == 2 && below(2) == 0) {
    text = expand(one_of({"id(%V)/", "id(%N)/"}), depth);
    at_attributes_ = false;
  } else if (form < (depth >= 2 ? 9U : 4U)) {
    text = one_of({"//", "//", "//", "/*/", "/"});
    at_attributes_ = false;
  }
  return text + steps(depth);
}

std::string XPathGenerator::steps(int depth) {
  std::string text = step(depth);
  for (std::size_t more = below(depth >= 2 ? 3 : 2); more != 0; --more) {
    text += below(5) == 0 ? "//" : "/";
    text += step(depth);
  }
  return text;
}

std::string XPathGenerator::step(int depth) {
  const std::size_t form = below(12);
  if (form == 0) return ".";
  if (form == 1) {
    at_attributes_ = false;
    return "..";
  }
  std::string text;
  if (form <= 3) {
    text = "@" + (below(3) == 0 ? one_of({"*", "node()"}) : one_of(attributes_));
    at_attributes_ = true;
  } else {
    text = one_of(axes);
    if (at_attributes_ && text == "following::") text = "ancestor::";
    at_attributes_ &= text.ends_with("self::");
    text += one_of(below(5) < 2 ? elements_ : kind_tests);
  }
  for (int count = 0; depth > 0 && count < 2 && below(3) == 0; ++count) text += expand("[%P]", depth);
  return text;
}

}  // namespace conformance
