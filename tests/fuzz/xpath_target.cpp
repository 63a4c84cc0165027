// Any expression compiles or is refused, and its value does not depend on how it is asked for, on the
// planner's short cuts or on how the tree is stored. The input is an expression and, if it has a second part,
// a document.
#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>
#include <unordered_map>

#include "conformance/xpath_generator.hpp"
#include "taut/xml.hpp"
#include "tests/fuzz/generator.hpp"

namespace taut::fuzz {
namespace {

constexpr std::string_view sample =
    "<!DOCTYPE r [<!ATTLIST a id ID #IMPLIED>]><!--c--><r xmlns:p='urn:p' xml:lang='en'><a id='x' k='1'>1<b/>"
    "<![CDATA[2]]>3<a id='y' k='2.5'><b>é text</b><b k='x'/></a></a><?p d?><p:a p:k='-1' xml:lang='de-AT'> y "
    "x "
    "<c xmlns='urn:q'><a/></c></p:a><b>4</b><b>4</b></r>";

// An expression may rightly take exponential time. It must stop when told, or libFuzzer reports a hang.
class Watchdog {
 public:
  std::stop_token start() {
    const std::scoped_lock lock(mutex_);
    source_ = {};
    return source_.get_token();
  }

 private:
  void watch(const std::stop_token& end) {
    for (std::stop_source seen; !end.stop_requested();) {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      const std::scoped_lock lock(mutex_);
      if (seen == source_) seen.request_stop();
      seen = source_;
    }
  }

  std::mutex mutex_;
  std::stop_source source_;
  std::jthread thread_{[this](const std::stop_token& end) { watch(end); }};
};

// The same tree, with its records out of document order.
Document scattered(const Document& document, Dice& dice) {
  Document copy = document.clone();
  for (int moves = 0; moves < 3; ++moves) {
    const Node node = dice.pick(nodes_of(copy.root()));
    if (!node.parent()) continue;
    node.parent().replace_child(node.clone(), node);
    node.erase();
  }
  return copy;
}

// Names nodes by their place, so that results in two trees compare.
class Tree {
 public:
  explicit Tree(const Document& document) : nodes_(nodes_of(document.node())) {
    for (const Node node : nodes_) places_.emplace(node, places_.size());
  }

  std::size_t size() const { return nodes_.size(); }

  std::string evaluate(const XPath& xpath, std::size_t context, const std::stop_token& stop) const {
    const Node node = nodes_[context];
    const XPathEnvironment environment{{{"n", node}, {"s", "x y"}, {"d", 2}, {"b", true}}, stop};
    const XPathValue value = xpath.evaluate(node, environment);
    require(xpath.boolean(node, environment) == value.boolean(), "boolean() converts the value");
    require_same(xpath.string(node, environment), value.string(), "string() converts the value");
    require_same(XPathValue(xpath.number(node, environment)).string(), XPathValue(value.number()).string(),
                 "number() converts the value");
    if (value.type() != XPathType::nodes) return value.string();
    const XPathNodes& nodes = value.nodes();
    require(xpath.select_first(node, environment) == (nodes.empty() ? XPathNode() : nodes.front()),
            "select_first gives the first node");
    require(std::ranges::is_sorted(nodes, {}, [&](XPathNode each) { return place(each); }) &&
                std::ranges::adjacent_find(nodes) == nodes.end(),
            "nodes are distinct and in document order");
    std::string text = "nodes";
    for (const XPathNode each : nodes) text.append(" " + std::to_string(place(each))).append(each.name());
    return text;
  }

 private:
  // An element comes before its namespace nodes, and they before its attributes.
  std::size_t place(XPathNode node) const {
    if (node.node()) return 3 * places_.at(node.node());
    return (3 * places_.at(node.parent())) + (node.is_namespace() ? 1 : 2);
  }

  std::vector<Node> nodes_;
  std::unordered_map<Node, std::size_t> places_;
};

// A predicate such as `[1]` has a short cut, which arithmetic on the position does not take.
std::string without_short_cuts(std::string expression) {
  if (expression.find_first_of("'\"") != std::string::npos) return expression;
  for (const std::string_view index : {"[1]", "[2]", "[last()]"}) {
    for (std::size_t at = 0; (at = expression.find(index, at)) != std::string::npos; ++at) {
      expression.insert(at + 1, "position() + 0 = ");
    }
  }
  return expression;
}

}  // namespace

std::string make_input(Dice& dice) {
  std::string text = dice.one_in(2) ? generate_document(dice) : "";
  if (!try_load(text)) text.clear();
  const Document document = parse_xml(text.empty() ? sample : std::string_view(text));
  std::mt19937 random(dice.below(1U << 24));
  const std::string expression = conformance::XPathGenerator(document, random, true).expression();
  return text.empty() ? expression : (expression + std::string(separator)).append(text);
}

void check(std::string_view input, Dice& dice) {
  static Watchdog watchdog;
  static const XPathOptions options{
      {{"p", "urn:p"}, {"n0", "urn:p"}, {"n1", "urn:q"}, {"n2", "urn:r"}, {"n3", "urn:p"}, {"n4", "urn:q"}}};
  const std::vector<std::string_view> parts = parts_of(input);
  try {
    const XPath xpath(parts[0], options);
    Document document = try_load(parts.size() > 1 ? parts[1] : sample);
    if (!document) document = parse_xml(sample);
    const Tree tree(document);
    const std::size_t context = dice.one_in(2) ? 0 : dice.below(tree.size());
    const std::stop_token stop = watchdog.start();
    const std::string expected = tree.evaluate(xpath, context, stop);
    // XPath 5 leaves the order of namespace nodes open, and here it follows the records.
    const Document copy = scattered(document, dice);
    const bool order_is_open = parts[0].find("namespace") != std::string_view::npos;
    const XPath plain(without_short_cuts(std::string(parts[0])), options);
    require_same(Tree(order_is_open ? document : copy).evaluate(plain, context, stop), expected,
                 "storage and short cuts change nothing");
  } catch (const XPathError& error) {
    require(error.code() == "xpath/nesting-limit" || error.offset() <= parts[0].size(),
            "an error is inside the expression");
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): stopping is all that is asked.
  }
}

}  // namespace taut::fuzz
