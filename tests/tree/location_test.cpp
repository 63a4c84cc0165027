// Where elements stand in their source.
#include <string>
#include <thread>
#include <vector>

#include "taut/parse.hpp"
#include "tests/support/catch.hpp"

namespace {

using namespace taut;

TEST_CASE("a location counts bytes, every kind of line end, and code points") {
  const Document document = parse_xml("<r>\n<a/>\r\n <b/>\r\xC3\xA9\xF0\x9F\x98\x80<c/>text</r>");
  CHECK(document.root().location() == Location{0, 1, 1});
  CHECK(document.root().child("a").location() == Location{4, 2, 1});
  CHECK(document.root().child("b").location() == Location{11, 3, 2});
  CHECK(document.root().child("c").location() == Location{22, 4, 3});
  CHECK_FALSE(document.root().last_child().location());
  CHECK_FALSE(document.node().location());
}

TEST_CASE("a location in 16-bit text counts 16-bit units, also in a clone") {
  const Document document = parse_xml(std::u16string_view(u"<r>\u00E9\U0001F600<c/></r>"));
  const Document clone = document.clone();
  CHECK(document.root().child("c").location() == Location{6, 1, 6});
  CHECK(clone.root().child("c").location() == Location{6, 1, 6});
}

TEST_CASE("a byte-order mark counts in the offset and not in the column") {
  const Document document = load_bytes("\xEF\xBB\xBF<r/>");
  CHECK(document.root().location() == Location{3, 1, 1});
}

TEST_CASE("an element from an entity stands at the outermost reference") {
  const Document document = parse_xml("<!DOCTYPE r [<!ENTITY a '<a/>'><!ENTITY b 'x&a;'>]>\n<r>&b;</r>");
  CHECK(document.root().child("a").location() == Location{55, 2, 4});
}

TEST_CASE("only elements that came from the document's own source have a location") {
  Document document = parse_xml("<r><a/></r>");
  const Document other = parse_xml("<o/>");
  CHECK(document.root().child("a").clone().location() == Location{3, 1, 4});
  CHECK_FALSE(document.create_element("e").location());
  CHECK_FALSE(document.import_node(other.root()).location());
  CHECK_FALSE(parse_xml_fragment("<f/>", document.root()).first_child().location());
}

TEST_CASE("many threads locate many elements, on many lines or on one") {
  constexpr std::uint64_t count = 200'000;
  const bool one_line = GENERATE(false, true);
  // Its odd length puts the line end and the two-byte character across every kind of boundary.
  const std::string piece = one_line ? "<e/>\xC3\xA9  x" : "<e/>\xC3\xA9\r\nx";
  std::string text = "<r>";
  for (std::uint64_t i = 0; i < count; ++i) text += piece;
  const Document document = parse_xml(text + "</r>");

  std::vector<std::uint64_t> right(4);
  {
    std::vector<std::jthread> threads;
    threads.reserve(right.size());
    for (std::uint64_t& tally : right) {
      threads.emplace_back([&] {
        std::uint64_t i = 0;
        for (const Node element : document.root().elements()) {
          const std::uint64_t offset = 3 + (i * 9);
          const Location expected =
              one_line || i == 0 ? Location{offset, 1, 4 + (i * 8)} : Location{offset, i + 1, 2};
          if (element.location() == expected) ++tally;
          ++i;
        }
      });
    }
  }
  CHECK(right == std::vector<std::uint64_t>(4, count));
}

}  // namespace
