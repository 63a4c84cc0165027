// The work and memory of a query grow in step with the document.
#include "taut/xpath.hpp"
#include "taut/parse.hpp"
#include "tests/scaling/cost.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/metered_memory.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

using Maker = std::string (*)(std::size_t);

std::string wide(std::size_t n) {
  std::string text = "<r xml:lang='en'><first/>";
  for (std::size_t index = 0; index < n; ++index) {
    text += "<a xml:id='i" + std::to_string(index) + "'><b n='" + std::to_string(index) + "'><c/></b></a>";
  }
  return text + "<last/></r>";
}

std::string deep(std::size_t n) {
  return "<r xml:lang='en'><first/>" + repeated("<a n='1'><b><c/>", n) + "<inner/>" +
         repeated("</b></a>", n) + "<last/></r>";
}

std::string wide_at_depth(std::size_t n) {
  return repeated("<a>", n) + "<e" + numbered(" b@=''", n) + "><c/></e>" + repeated("</a>", n);
}

std::string long_constant(std::size_t n) {
  return "<r><k>" + repeated("0<x/>", n) + "2</k>" + repeated("<a n='1'/>", n) + "</r>";
}

Document make(Maker shape, std::size_t n, bool edited) {
  Document document = parse_xml(shape(n), {.limits = {.max_depth = 0}});
  if (edited) document.root().prepend_child(document.root().child("first").clone());
  return document;
}

Cost cost_of(const std::string& expression, Node context, const XPathOptions& options = {}) {
  const XPath xpath(expression, options);
  return test::cost_of([&](auto* memory) { CHECK_FALSE(xpath.select(context, {.memory = memory}).empty()); });
}

constexpr std::size_t small = 3'000;

}  // namespace

TEST_CASE("steps from many nodes take linear work and memory") {
  const Maker shape = GENERATE(as<Maker>(), wide, deep);
  const bool edited = GENERATE(false, true);
  const Document before = make(shape, small, edited);
  const Document after = make(shape, 10 * small, edited);
  for (const char* expression : {"//a//b//c",
                                 "//*//*//*",
                                 "//*/*",
                                 "//b[1]",
                                 "//node()[last()]",
                                 "//*/following::*",
                                 "//*/preceding::*",
                                 "//@*/following::*",
                                 "//*/ancestor::*",
                                 "//c/ancestor-or-self::node()",
                                 "//*/..",
                                 "//*/parent::*[count(*) > 0]",
                                 "//*/following-sibling::*",
                                 "//*/preceding-sibling::*",
                                 "//c/following::last[1]",
                                 "//c/following::*[last()]",
                                 "//c/preceding::first[1]",
                                 "//b/preceding::*[2]",
                                 "//b/preceding::*[last()]",
                                 "//*/following-sibling::last[1]",
                                 "//*/descendant::*[last()]",
                                 "//c/ancestor::r[1]",
                                 "//c/ancestor::*[last()]",
                                 "//*[following::last]",
                                 "//*[not(preceding::last)]",
                                 "//*[not(.//missing)]",
                                 "//*[ancestor::r]",
                                 "//@*[ancestor::r]",
                                 "//@*/ancestor-or-self::*[last()]",
                                 "//@*[count(ancestor::*) > 0]",
                                 "//*[count(preceding-sibling::*) = 1]",
                                 "//*[count(ancestor::*) = 2]",
                                 "//*[count(preceding::*) < 3]",
                                 "//*[count(.//*) < 2]",
                                 "//*[lang('en')]",
                                 "//namespace::*",
                                 "//*[@n = //@n]",
                                 "//*[@n >= //@n]",
                                 "//*[count(//c) > 0]",
                                 "//a | //b | //c | //@* | //a",
                                 "//*[. | /r/last]"}) {
    CAPTURE(shape == wide, edited, expression);
    check_growth(cost_of(expression, before.node()), cost_of(expression, after.node()));
  }
}

TEST_CASE("shapes that are hard for one kind of query take linear work") {
  const auto [expression, shape] = GENERATE(table<const char*, Maker>({
      {"//d/namespace::*",
       [](std::size_t n) {
         return repeated("<a xmlns:p='u'>", n) + repeated("<c xmlns:q='u'><d xmlns:r='u'/></c>", n) +
                repeated("</a>", n);
       }},
      {"//namespace::*",
       [](std::size_t n) { return repeated("<a xmlns:p='u'>", n) + repeated("<c xmlns:q='u'/></a>", n); }},
      {"//namespace::*",
       [](std::size_t n) {
         return "<r><a" + numbered(" b@=''", n) + " xmlns:p='u'>" + repeated("<c xmlns:q='u'/><c/>", n) +
                "</a></r>";
       }},
      {"//d/namespace::*",
       [](std::size_t n) { return numbered("<a xmlns:p@='u'>", n) + "<d/>" + repeated("</a>", n); }},
      {"//namespace::*",
       [](std::size_t n) {
         return "<a" + numbered(" xmlns:" + std::string(n, 'p') + "@='u'", 2) + ">" +
                repeated("<c xmlns:q='u'/>", n) + "</a>";
       }},
      {"//namespace::*",
       [](std::size_t n) {
         const std::string prefix(n, 'p');
         return "<" + prefix + ":a xmlns:" + prefix + "='u'><" + prefix + ":b>" + repeated("<c/>", n) + "</" +
                prefix + ":b></" + prefix + ":a>";
       }},
      {"//@*[not(following::b)]", wide_at_depth},
      {"//@*[not(following::c[@b])]", wide_at_depth},
      {"//a[@n * /r/k > 1]", long_constant},
      {"//a[@n * string(/r/k) > 1]", long_constant},
      {"//a[not(starts-with(@n, /r/k))]", long_constant},
      {"id('v')",
       [](std::size_t n) {
         const std::string name(n, 'e');
         return "<!DOCTYPE a [" + numbered("<!ATTLIST " + name + "_@" + numbered(" b@ ID 'v'", n) + ">", 2) +
                "]><a>" + numbered("<" + name + "_@/>", 2) + "</a>";
       }},
      {"//c[lang('en')]",
       [](std::size_t n) {
         return "<a" + numbered(" b@=''", n) + " xml:lang='en'>" + repeated("<c/>", n) + "</a>";
       }},
  }));
  CAPTURE(expression, shape(1));
  const Document before = make(shape, small, false);
  const Document after = make(shape, 10 * small, false);
  check_growth(cost_of(expression, before.node()), cost_of(expression, after.node()));
}

TEST_CASE("a long URI is not read again for each node") {
  const char* const expression = GENERATE("//p:*", "//p:a", "/*[not(//absent:*)]", "//*[namespace-uri()]");
  const auto cost_at = [&](std::size_t n) {
    const std::string uri(100 * n, 'u');
    const Document document = parse_xml("<r xmlns='" + uri + "1'>" + repeated("<a/>", n) +
                                        numbered("<b@/>", n) + "<a xmlns='" + uri + "2'/></r>");
    return cost_of(expression, document.node(), {.namespaces = {{"p", uri + "2"}, {"absent", uri + "3"}}});
  };
  CAPTURE(expression);
  check_growth(cost_at(small), cost_at(10 * small));
}

TEST_CASE("the measure tells a quadratic query from a linear one, whose memory is still linear") {
  const char* const expression = "//a/following::a[position() mod 2 = 0]";
  const Document before = make(wide, 200, false);
  const Document after = make(wide, 2'000, false);
  CHECK(cost_of(expression, after.node()).work > 40 * cost_of(expression, before.node()).work);
  CHECK(cost_of(expression, after.node()).memory < 20 * cost_of(expression, before.node()).memory);
}

TEST_CASE("a union of many operands takes linear work, and memory for its result only") {
  const Document before = make(wide, small, false);
  const Document after = make(wide, 10 * small, false);
  const auto each_by_id = [](std::size_t n) {
    std::string expression = "/r";
    while (n-- != 0) expression += " | id('i" + std::to_string(n) + "')";
    return expression;
  };
  check_growth(cost_of(each_by_id(small), before.node()), cost_of(each_by_id(10 * small), after.node()));
  CHECK(cost_of("//a" + repeated(" | //a", 100), before.node()).memory <=
        2 * cost_of("//a" + repeated(" | //a", 10), before.node()).memory);
}

TEST_CASE("a relative query costs the same in a large document as in a small one") {
  const bool edited = GENERATE(false, true);
  const Document before = make(wide, small, edited);
  const Document after = make(wide, 10 * small, edited);
  const auto context_in = [](const Document& document) {
    return document.root().select_first("id('i1500')").node();
  };
  for (const char* expression : {"b/c", ".//c | b/@n | ..", "following-sibling::a[2] | preceding::b[1]",
                                 "/r/first[1]", "id('i7')", "b[@n > 1][last()]"}) {
    CAPTURE(edited, expression);
    check_growth(cost_of(expression, context_in(before)), cost_of(expression, context_in(after)), 1.5, 1);
    MeteredMemory memory;
    XPath(expression).select(context_in(after), {.memory = &memory});
    CHECK(memory.allocations() == 0);
  }
}

}  // namespace taut::test
