// The tree of a well-formed document: its nodes, normalization and namespaces.
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/xml.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/outcome.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

void check_trees(const Rows& rows) {
  for (const auto& [input, tree] : rows) {
    INFO(input);
    CHECK(verdict(input) == tree);
    CHECK(verdict(to_utf16(input)) == tree);
  }
}

std::u16string utf16_of(char32_t value) {
  if (value < 0x10000) return {static_cast<char16_t>(value)};
  return {static_cast<char16_t>(0xD7C0 + (value >> 10)), static_cast<char16_t>(0xDC00 + (value & 0x3FF))};
}

}  // namespace

TEST_CASE("each kind of markup is a node, and white space is kept only inside the root") {
  check_trees({
      {"\n<!--c-->\n<!DOCTYPE a>\n<?p?>\n<a> <b/>\n</a>\n<?q  d ?> <!---->\n",
       R"(comment("c") doctype(a) pi(p "") a(" " b "\n") pi(q "d ") comment(""))"},
      {"<a>x<![CDATA[<&]]]><![CDATA[]]>y</a>", R"(a("x" cdata("<&]") cdata("") "y"))"},
      {"<a>]]&gt;]]<!---->>]></a>", R"(a("]]>]]" comment("") ">]>"))"},
      {"<?xml-stylesheet a?b?><a><!-- - &e; --></a>", R"(pi(xml-stylesheet "a?b") a(comment(" - &e; ")))"},
      {"<br><script/><BR></BR\n></br>", "br(script BR)"},
      {"\xEF\xBB\xBF<a>\xEF\xBB\xBF</a>", "a(\"\xEF\xBB\xBF\")"},
      {"<?xml version='1.0' encoding='ISO-8859-1'?><a>é</a>", R"(a("é"))"},
  });
}

TEST_CASE("the declaration is metadata") {
  const Document full = parse_xml("<?xml\nversion = \"1.0\"\tencoding='utf-8' standalone=\"no\" ?><a/>");
  const Declaration declaration = full.declaration().value_or(Declaration{});
  CHECK(declaration.version == "1.0");
  CHECK(declaration.encoding == "utf-8");
  CHECK(declaration.standalone == false);
  CHECK(dump(full) == "a");
  const Document bare = parse_xml("<a/>");
  CHECK_FALSE(bare.declaration());
}

TEST_CASE("adjacent text is one node, across references") {
  check_trees({
      {"<a>1&lt;&gt;&amp;&apos;&quot;2&#51;&#x34;&#x0000e9;&#x20AC;&#128512;</a>", R"(a("1<>&'\"234é€😀"))"},
      {"<a>&#x7F;&#x80;&#x7FF;&#x800;&#xD7FF;&#xE000;&#xFFFD;&#x10000;&#x10FFFF;</a>",
       "a(\"\x7F\u0080\u07FF\u0800\uD7FF\uE000\uFFFD\U00010000\U0010FFFF\")"},
      {"<!DOCTYPE a [<!ENTITY e 'x<b/>y'><!ENTITY n ''>]><a>1&e;&n;&e;2<c>&n;</c></a>",
       R"(doctype(a) a("1x" b "yx" b "y2" c))"},
      {"<!DOCTYPE a [<!ENTITY e ']]'>]><a>&e;></a>", R"(doctype(a) a("]]>"))"},
  });
}

TEST_CASE("line ends are normalized once, before references are expanded") {
  check_trees({
      {"<a>1\r\n2\r3\n\r4\r\r\n</a>", R"(a("1\n2\n3\n\n4\n\n"))"},
      {"<a>&#13;&#10;\r&#10;&#13;\n</a>", R"(a("\r\n\n\n\r\n"))"},
      {"<a><![CDATA[\r\n\r]]><!--\r\n\r--><?p\r\nd\r\n\r?></a>",
       R"(a(cdata("\n\n") comment("\n\n") pi(p "d\n\n")))"},
      {"<!DOCTYPE a [<!ENTITY e '\r\n&#13;&#10;<![CDATA[&#13;]]><!--&#13;\n--><?p d&#13;?>'>]><a>&e;</a>",
       R"(doctype(a) a("\n\r\n" cdata("\r") comment("\r\n") pi(p "d\r")))"},
      {"<!DOCTYPE a [<!ENTITY % p '<!ENTITY e \"&#13;&#10;\r\n\">'>%p;]><a>&e;</a>",
       R"(doctype(a) a("\r\n\n"))"},
  });
  const Document document = parse_xml("<!DOCTYPE a SYSTEM 'x\r\ny' [\r\n<!--\r-->]><a/>");
  CHECK(document.doctype().internal_subset() == "\n<!--\n-->");
  CHECK(document.doctype().system_id() == "x\ny");
}

TEST_CASE("attribute values are normalized as in XML 3.3.3") {
  const std::string doctype =
      "<!DOCTYPE e [<!ENTITY d '&#xD;'><!ENTITY a '&#xA;'><!ENTITY da '&#xD;&#xA;'><!ENTITY q "
      "'\"&apos;&#39;'>"
      "<!ENTITY lf '&#38;#10;'><!ATTLIST e t NMTOKENS #IMPLIED c CDATA #IMPLIED>]>";
  struct Row {
    std::string written, tokens, cdata;
  };
  for (const Row& row : std::vector<Row>{
           {"\n\nxyz", "xyz", "  xyz"},
           {"&d;&d;A&a;&#x20;&a;B&da;", "A B", "  A   B  "},
           {"&#xd;&#xd;A&#xa;&#xa;B&#xd;&#xa;", "\r\rA\n\nB\r\n", "\r\rA\n\nB\r\n"},
           {" a\r\n\tb\r ", "a b", " a  b  "},
           {"&q;&lf;&#9;>&lt;", "\"''\n\t><", "\"''\n\t><"},
           {"  ", "", "  "},
       }) {
    CAPTURE(row.written);
    const Document document =
        parse_xml(doctype + "<e c='" + row.written + "' t='" + row.written + "' u=\"" + row.written + "\"/>");
    CHECK(document.root().attribute("t").value() == row.tokens);
    CHECK(document.root().attribute("c").value() == row.cdata);
    CHECK(document.root().attribute("u").value() == row.cdata);
  }
}

TEST_CASE("names resolve to the nearest binding, which may come later in the tag") {
  check_trees({
      {"<p:a p:b='1' b='2' xmlns:p='u' xmlns='v'/>", R"(p:a{u}[p:b{u}="1" b="2" xmlns:p="u" xmlns="v"])"},
      {"<a xmlns='u'><a xmlns=''><a/></a><a/></a>", R"(a{u}[xmlns="u"](a[xmlns=""](a) a{u}))"},
      {"<p:a xmlns:p='u'><p:a xmlns:p='v'/><p:a/></p:a>",
       R"(p:a{u}[xmlns:p="u"](p:a{v}[xmlns:p="v"] p:a{u}))"},
      {"<a xmlns='u' xmlns:p='u' b='1' p:b='2'/>", R"(a{u}[xmlns="u" xmlns:p="u" b="1" p:b{u}="2"])"},
      {"<a xmlns:p='u' xmlns:q='U' p:b='1' q:b='2'/>", R"(a[xmlns:p="u" xmlns:q="U" p:b{u}="1" q:b{U}="2"])"},
      {"<a xmlns=' not&#32;a\nURI'/>", R"(a{ not a URI}[xmlns=" not a URI"])"},
      {"<xmlns xmlns:XML='u' XML:a='1'/>", R"(xmlns[xmlns:XML="u" XML:a{u}="1"])"},
      {"<a xml:lang='en'/>", R"(a[xml:lang{http://www.w3.org/XML/1998/namespace}="en"])"},
      {"<a xmlns:xml='http://www.w3.org/XML/1998/namespace'/>",
       R"(a[xmlns:xml="http://www.w3.org/XML/1998/namespace"])"},
      {"<!DOCTYPE p:a [<!ATTLIST p:a xmlns:p CDATA 'u' xmlns CDATA #FIXED 'v'>]><p:a><b/></p:a>",
       R"(doctype(p:a) p:a{u}[xmlns:p="u" xmlns="v"](b{v}))"},
      {"<!DOCTYPE a [<!ENTITY e '<p:b/>'>]><a xmlns:p='u'>&e;<c xmlns:p='v'>&e;</c></a>",
       R"(doctype(a) a[xmlns:p="u"](p:b{u} c[xmlns:p="v"](p:b{v})))"},
  });
  const Document document = parse_xml("<h:a xmlns:h='u' xmlns='v'/>");
  CHECK(document.root().prefix() == "h");
  CHECK(document.root().local_name() == "a");
  for (const Attribute declaration : document.root().attributes())
    CHECK(declaration.namespace_uri() == "http://www.w3.org/2000/xmlns/");
}

TEST_CASE("names take the fifth edition's ranges, to their edges") {
  using Ranges = std::vector<std::pair<char32_t, char32_t>>;
  const Ranges starts{{'A', 'Z'},       {'_', '_'},       {'a', 'z'},        {0xC0, 0xD6},
                      {0xD8, 0xF6},     {0xF8, 0x2FF},    {0x370, 0x37D},    {0x37F, 0x1FFF},
                      {0x200C, 0x200D}, {0x2070, 0x218F}, {0x2C00, 0x2FEF},  {0x3001, 0xD7FF},
                      {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}, {0x10000, 0xEFFFF}};
  Ranges all{{'-', '.'}, {'0', '9'}, {0xB7, 0xB7}, {0x300, 0x36F}, {0x203F, 0x2040}};
  all.insert(all.end(), starts.begin(), starts.end());
  const auto holds = [](const Ranges& ranges, char32_t value) {
    return std::ranges::any_of(ranges,
                               [&](auto range) { return range.first <= value && value <= range.second; });
  };
  for (const auto& range : all) {
    for (const char32_t value :
         std::u32string{range.first - 1, range.first, range.second, range.second + 1}) {
      CAPTURE(static_cast<std::uint32_t>(value));
      CHECK(verdict(u"<" + utf16_of(value) + u"a/>").starts_with("xml/") != holds(starts, value));
      CHECK(verdict(u"<a" + utf16_of(value) + u"a/>").starts_with("xml/") != holds(all, value));
    }
  }
}

}  // namespace taut::test
