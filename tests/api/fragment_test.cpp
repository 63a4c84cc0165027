// Fragments parsed in the context of an element.
#include <stop_token>
#include <string>

#include "taut/parse.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dump.hpp"

namespace {

using namespace taut;
using test::dump;

std::string fragment_error(std::string_view text, Node context) {
  try {
    return "accepted: " + dump(parse_xml_fragment(text, context));
  } catch (const ParseError& error) {
    return std::string(error.code()) + " at " + std::to_string(error.offset());
  }
}

TEST_CASE("a fragment holds any content, detached, in its context's document") {
  const Document document = parse_xml("<r/>");
  CHECK(dump(parse_xml_fragment("", document.root())) == "fragment");
  CHECK(dump(parse_xml_fragment(" \r\n", document.root())) == R"(fragment(" \n"))");
  const Node fragment = parse_xml_fragment("a&lt;<b/><c>d</c><![CDATA[e]]><!--f--><?g h?>i", document.root());
  CHECK(dump(fragment) == R"(fragment("a<" b c("d") cdata("e") comment("f") pi(g "h") "i"))");
  CHECK_FALSE(fragment.parent());
  CHECK(dump(document) == "r");
  const Node b = fragment.child("b");
  document.root().append_child(fragment);
  CHECK(b.parent() == document.root());
}

TEST_CASE("a fragment takes 16-bit text and counts its units") {
  const Document document = parse_xml("<r/>");
  CHECK(parse_xml_fragment(u"\u00E9<a/>", document.root()).text() == "\xC3\xA9");
  try {
    parse_xml_fragment(u"\u00E9\u00E9&x;", document.root());
    FAIL("accepted");
  } catch (const ParseError& error) {
    CHECK(error.offset() == 2);
  }
}

TEST_CASE("a fragment inherits the nearest binding of each prefix") {
  const Document document =
      parse_xml("<r xmlns='d' xmlns:p='1' xmlns:q='3'><a xmlns:p='2'><b xmlns=''/></a></r>");
  const Node a = document.root().first_child();
  const char* text = "<x p:y=''/><q:z/>";
  CHECK(dump(parse_xml_fragment(text, document.root())) == R"(fragment(x{d}[p:y{1}=""] q:z{3}))");
  CHECK(dump(parse_xml_fragment(text, a)) == R"(fragment(x{d}[p:y{2}=""] q:z{3}))");
  CHECK(dump(parse_xml_fragment(text, a.first_child())) == R"(fragment(x[p:y{2}=""] q:z{3}))");
  CHECK(dump(parse_xml_fragment("<p:x xmlns:p='4'/><p:x/>", a)) == R"(fragment(p:x{4}[xmlns:p="4"] p:x{2}))");
}

TEST_CASE("a fragment sees the bindings that the tree has now") {
  Document document =
      parse_xml("<r xmlns='d' xmlns:p='1' xmlns:xml='http://www.w3.org/XML/1998/namespace'><a/></r>");
  const Node root = document.root();
  CHECK(dump(parse_xml_fragment("<p:x/><y/>", root.append_element("2", "p:made"))) ==
        "fragment(p:x{2} y{d})");
  CHECK(dump(parse_xml_fragment("<y/>", root.append_element("", "plain"))) == "fragment(y)");
  root.set_attribute("xmlns:p", "3");
  CHECK(dump(parse_xml_fragment("<p:x/>", root.child("a"))) == "fragment(p:x{3})");
  CHECK(fragment_error("<p:x/>", root.child("a").detach()) == "xml/namespace-error at 1");
}

TEST_CASE("a fragment inherits nothing from the DTD, and a failure changes nothing") {
  const Document document =
      parse_xml("<!DOCTYPE r SYSTEM 's' [<!ENTITY e 'x'><!ATTLIST a b CDATA 'c'>]><r>&e;</r>");
  const std::string before = dump(document);
  const Node root = document.root();
  CHECK(dump(parse_xml_fragment("<a/>", root)) == "fragment(a)");
  CHECK(fragment_error("<a/>&e;", root) == "xml/undeclared-entity at 4");
  CHECK(fragment_error("<a>", root) == "xml/unexpected-eof at 3");
  for (const char* text :
       {"</r>", "</r><r>", "<a/></a>", "<?xml version='1.0'?><a/>", "<!DOCTYPE a><a/>", "]]>"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_xml_fragment(text, root), ParseError);
  }
  CHECK(dump(document) == before);
  CHECK(document.skipped_entities().size() == 1);
}

TEST_CASE("a fragment obeys limits and cancellation, and its context adds no depth") {
  const Document document = parse_xml("<r><a><b/></a></r>");
  const Node context = document.root().first_child().first_child();
  CHECK(parse_xml_fragment("<x><y/></x>", context, {.limits = {.max_depth = 2}}));
  CHECK_THROWS_AS(parse_xml_fragment("<x><y/></x>", context, {.limits = {.max_depth = 1}}), LimitError);
  CHECK(parse_xml_fragment("<x/>", context, {.limits = {.max_input = 4}}));
  CHECK_THROWS_AS(parse_xml_fragment("<x/>", context, {.limits = {.max_input = 3}}), LimitError);
  std::stop_source source;
  source.request_stop();
  CHECK_THROWS_AS(parse_xml_fragment("", context, {.stop = source.get_token()}), Cancelled);
}

TEST_CASE("a fragment's context must be an element") {
  const Document document = parse_xml("<r>t</r>");
  for (const Node context : {Node(), document.node(), document.root().first_child()}) {
    CHECK_THROWS_AS(parse_xml_fragment("", context), std::invalid_argument);
  }
}

}  // namespace
