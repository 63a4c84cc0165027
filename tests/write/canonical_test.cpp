// Canonical XML of documents and subtrees, inclusive and exclusive.
#include <sstream>
#include <string>

#include "taut/parse.hpp"
#include "taut/write.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

std::string canonical(std::string_view text, const CanonicalOptions& options = {}) {
  return to_canonical_string(parse_xml(text), options);
}

TEST_CASE("the canonical form has no declaration or doctype, and a line feed around the root") {
  const std::string text =
      "<?xml version='1.0'?>\n<?p  d ?>\n<!DOCTYPE a><!--1--><a><!--2--></a> <?q ?><!--3-->\n";
  CHECK(canonical(text) == "<?p d ?>\n<!--1-->\n<a><!--2--></a>\n<?q?>\n<!--3-->");
  CHECK(canonical(text, {.comments = false}) == "<?p d ?>\n<a></a>\n<?q?>");
}

TEST_CASE("the canonical form has one spelling for each character") {
  CHECK(canonical("<a b='&#9;&#10;&#13;\"&apos;&lt;&gt;&amp;'>&#13;&#10;\"<![CDATA[<&>]]>&#233;</a>") ==
        "<a b=\"&#x9;&#xA;&#xD;&quot;'&lt;>&amp;\">&#xD;\n\"&lt;&amp;&gt;é</a>");
  CHECK(canonical("<!DOCTYPE a [<!ATTLIST a b CDATA 'c' d ID #IMPLIED>]><a d=' e '/>") ==
        R"(<a b="c" d="e"></a>)");
}

TEST_CASE("declarations sort by prefix, and attributes by URI and local name") {
  CHECK(
      canonical("<e a:y='' é='' b:z='' bb='' b='' a:x='' xmlns:b='urn:1' xmlns:a='urn:2' xmlns='urn:3' "
                "xml:id='i'/>") ==
      R"(<e xmlns="urn:3" xmlns:a="urn:2" xmlns:b="urn:1" b="" bb="" é="" xml:id="i" b:z="" a:x="" a:y=""></e>)");
  const std::string uri = "urn:" + std::string(300, 'u');
  const std::string declarations = "xmlns:a=\"" + uri + "2\" xmlns:b=\"" + uri + "1\"";
  CHECK(canonical("<e " + declarations + " a:x='' b:y=''/>") ==
        "<e " + declarations + R"( b:y="" a:x=""></e>)");
}

TEST_CASE("declarations that change nothing are dropped") {
  CHECK(canonical("<a xmlns='' xmlns:p='urn:p' xmlns:xml='http://www.w3.org/XML/1998/namespace'>"
                  "<b xmlns:p='urn:p' xmlns='urn:d'><c xmlns=''><d xmlns='' xmlns:p='urn:q'/></c></b></a>") ==
        R"(<a xmlns:p="urn:p"><b xmlns="urn:d"><c xmlns=""><d xmlns:p="urn:q"></d></c></b></a>)");
}

TEST_CASE("the exclusive form declares a prefix where it is first used") {
  const std::string text =
      "<p:a xmlns:p='urn:p' xmlns:q='urn:q' xmlns:u='urn:u' xmlns='urn:d' x='1'>"
      "<b q:x='1'><q:c/><n xmlns=''/></b><q:c><n xmlns=''/></q:c></p:a>";
  CHECK(
      canonical(text, {.exclusive = true}) ==
      R"(<p:a xmlns:p="urn:p" x="1"><b xmlns="urn:d" xmlns:q="urn:q" q:x="1"><q:c></q:c><n xmlns=""></n></b>)"
      R"(<q:c xmlns:q="urn:q"><n></n></q:c></p:a>)");
  CHECK(canonical(text, {.exclusive = true, .inclusive_prefixes = {"u", "#default", "absent"}}) ==
        R"(<p:a xmlns="urn:d" xmlns:p="urn:p" xmlns:u="urn:u" x="1"><b xmlns:q="urn:q" q:x="1"><q:c></q:c>)"
        R"(<n xmlns=""></n></b><q:c xmlns:q="urn:q"><n xmlns=""></n></q:c></p:a>)");
}

TEST_CASE("a subtree takes its context in the inclusive form only") {
  const Document document = parse_xml(
      "<r xmlns='urn:d' xmlns:p='urn:far' xmlns:u='urn:u' xml:lang='en' xml:space='preserve' xml:base='r' "
      "k='v'>"
      "<s xmlns:p='urn:p' xml:lang='sv'><p:a xml:base='own'><b/></p:a></s></r>");
  const Node top = document.root().first_child().first_child();
  CHECK(
      to_canonical_string(top) ==
      R"(<p:a xmlns="urn:d" xmlns:p="urn:p" xmlns:u="urn:u" xml:base="own" xml:lang="sv" xml:space="preserve">)"
      R"(<b></b></p:a>)");
  CHECK(to_canonical_string(top, {.exclusive = true}) ==
        R"(<p:a xmlns:p="urn:p" xml:base="own"><b xmlns="urn:d"></b></p:a>)");
  CHECK(to_canonical_string(top, {.exclusive = true, .inclusive_prefixes = {"u"}}) ==
        R"(<p:a xmlns:p="urn:p" xmlns:u="urn:u" xml:base="own"><b xmlns="urn:d"></b></p:a>)");
}

TEST_CASE("a subtree in a template's content inherits from the template, also what XML cannot express") {
  const Document document =
      parse_xml("<template xmlns='http://www.w3.org/1999/xhtml' xml:lang='en'><a/></template>");
  const Node inner = document.root().template_content().first_child();
  CHECK(to_canonical_string(inner) == R"(<a xmlns="http://www.w3.org/1999/xhtml" xml:lang="en"></a>)");
  document.root().set_attribute("xml:lang", "\x01");
  CHECK_THROWS_AS(to_canonical_string(inner), WriteError);
  CHECK(to_canonical_string(inner, {.exclusive = true}) == R"(<a xmlns="http://www.w3.org/1999/xhtml"></a>)");
}

TEST_CASE("a subtree in no namespace needs no empty declaration") {
  const Document document = parse_xml("<r xmlns='urn:d'><a xmlns=''/></r>");
  CHECK(to_canonical_string(document.root().first_child()) == "<a></a>");
}

TEST_CASE("a relative namespace URI has no canonical form") {
  const std::string uri = GENERATE("u", "../a:b", "1a:b", ":a", "#f");
  CHECK_THROWS_AS(canonical("<a xmlns:p='" + uri + "'/>"), WriteError);
  CHECK_THROWS_AS(canonical("<a xmlns='" + uri + "'/>", {.exclusive = true}), WriteError);
}

TEST_CASE("max_repeated counts each added declaration of a URI that was declared before") {
  const Document document =
      parse_xml("<a xmlns:p='urn:&amp;' xmlns:q='urn:q'><p:b/><p:b q:c=''><p:b/></p:b><p:b/></a>");
  const std::uint64_t twice = 2 * std::string_view(R"( xmlns:p="urn:&amp;")").size();
  CHECK_NOTHROW(to_canonical_string(document, {.exclusive = true, .max_repeated = twice}));
  CHECK_THROWS_AS(to_canonical_string(document, {.exclusive = true, .max_repeated = twice - 1}), LimitError);
  CHECK_NOTHROW(to_canonical_string(document, {.max_repeated = 1}));
  CHECK_NOTHROW(to_string(document, {.max_repeated = 1}));
  const Node fragment = parse_xml_fragment("<p:b/><p:b/><p:b/>", document.root());
  CHECK_NOTHROW(to_string(fragment, {.max_repeated = twice}));
  CHECK_THROWS_AS(to_string(fragment, {.max_repeated = twice - 1}), LimitError);
}

TEST_CASE("by default the writers may repeat 64 times the document's size") {
  const auto parsed = [](std::size_t uri_length) {
    return "<a xmlns:p='u:" + std::string(uri_length, 'u') + "'>" + repeated("<p:b/>", 50'000) + "</a>";
  };
  CHECK_NOTHROW(canonical(parsed(360), {.exclusive = true}));
  CHECK_THROWS_AS(canonical(parsed(380), {.exclusive = true}), LimitError);
  CHECK_NOTHROW(canonical(parsed(380), {.exclusive = true, .max_repeated = 0}));

  const auto built = [](std::size_t uri_length) {
    Document document = parse_xml("<a/>");
    for (int i = 0; i < 50'000; ++i) document.root().append_element(std::string(uri_length, 'u'), "b");
    return document.clone();
  };
  CHECK_NOTHROW(to_string(built(240)));
  CHECK_THROWS_AS(to_string(built(260)), LimitError);
}

TEST_CASE("canonical XML can go to a stream, and follows templates") {
  const Document document = parse_xml("<template xmlns='http://www.w3.org/1999/xhtml'><a/></template>");
  std::ostringstream stream;
  write_canonical(stream, document.node());
  CHECK(stream.str() == R"(<template xmlns="http://www.w3.org/1999/xhtml"><a></a></template>)");
  CHECK(to_canonical_string(document.root().template_content()) ==
        R"(<a xmlns="http://www.w3.org/1999/xhtml"></a>)");
  CHECK(to_canonical_string(Node()).empty());
}

}  // namespace
}  // namespace taut::test
