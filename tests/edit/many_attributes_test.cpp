// Edits of an element behave the same whether its attributes are searched or indexed.
#include <new>
#include <string>

#include "src/tree/attribute_index.hpp"
#include "taut/parse.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/metered_memory.hpp"

namespace {

using namespace taut;

constexpr int most_searched = detail::AttributeIndex::most_searched;

Node append_with_attributes(Node parent, int count, const std::string& stem = "a") {
  const Node element = parent.append_element("own:e");
  for (int i = 0; i < count; ++i) element.set_attribute(stem + std::to_string(i), i);
  return element;
}

std::string attributes_after(Node element, int count) {
  std::string text;
  for (const Attribute attribute : element.attributes()) {
    if (count-- > 0) continue;
    text.append(attribute.name()).append("{").append(attribute.namespace_uri()).append("}");
    text.append(attribute.value()).append(" ");
  }
  return text;
}

TEST_CASE("attributes are set by the same rules however many an element has") {
  const int count = GENERATE(0, most_searched - 2, most_searched, 3 * most_searched);
  const Document document = parse_xml("<r xmlns:own='o' xmlns:p='u' xmlns:q='u' xmlns:s='outer'/>");
  const Node element = append_with_attributes(document.root(), count);
  element.set_attribute("b", 1).set_attribute("p:b", 2).set_attribute("own:b", 3).set_attribute("xml:b", 4);
  element.set_attribute("xmlns:s", "inner").set_attribute("s:b", 5).set_attribute("w", "p:b", 6);
  element.set_attribute("b", 7).set_attribute("q:b", 8).set_attribute("p:b", 9);
  element.set_attribute("inner", "t:b", 0);
  CHECK_THROWS_AS(element.set_attribute("unbound:b", ""), DomError);
  CHECK_THROWS_AS(element.set_attribute("s:", ""), DomError);
  CHECK(attributes_after(element, count) ==
        "b{}7 p:b{u}9 own:b{o}3 xml:b{http://www.w3.org/XML/1998/namespace}4 "
        "xmlns:s{http://www.w3.org/2000/xmlns/}inner s:b{inner}0 p:b{w}6 ");
}

TEST_CASE("attributes that were removed, alone or with their element, are not found again") {
  const int count = 2 * most_searched;
  const Document document = parse_xml("<r xmlns:own='o'/>");
  Node element = append_with_attributes(document.root(), count);
  const Attribute removed = element.set_attribute("b", 1).set_attribute("c", 2).attribute("c");
  removed.erase();
  document.root().set_attribute("c", 3);
  CHECK_THROWS_AS(removed.set_value(""), DomError);
  CHECK(attributes_after(element.set_attribute("c", 4), count) == "b{}1 c{}4 ");
  CHECK(document.root().attribute("c").value() == "3");

  element.erase();
  element = append_with_attributes(document.root(), count, "z");
  element.set_attribute("z200", "new");
  CHECK(element.attribute("z200").value() == "new");
  CHECK(attributes_after(element.set_attribute("c", 5), count) == "c{}5 ");
}

TEST_CASE("indexing attributes may run out of memory, and erasing their element gives it back") {
  const int count = 4 * most_searched;
  for (std::size_t k = 0;; ++k) {
    test::MeteredMemory memory;
    const Document document = parse_xml("<r xmlns:own='o'/>", {.memory = &memory});
    const Node element = append_with_attributes(document.root(), count).clone();
    memory.fail_after(k, true);
    try {
      element.set_attribute("b", 1);
    } catch (const std::bad_alloc&) {
      CHECK(attributes_after(element, count).empty());
    }
    const bool failed = memory.has_failed();
    memory.stop_failing();
    for (const Attribute attribute : element.attributes()) attribute.set_value("x");
    CHECK(attributes_after(element.set_attribute("b", 2), count) == "b{}2 ");

    const std::size_t held = memory.held();
    element.erase();
    CHECK(memory.held() < held);
    if (!failed) break;
  }
}

}  // namespace
