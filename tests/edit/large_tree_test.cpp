// A tree whose source is longer than 32 bits can count. It needs 5 GB of memory, so it runs only on request.
#include <cstdint>
#include <string>
#include <utility>

#include "taut/parse.hpp"
#include "taut/write.hpp"
#include "tests/support/catch.hpp"

namespace {

using namespace taut;

TEST_CASE("a document above 4 GiB is read, located, edited and written", "[.][5GB]") {
  constexpr std::uint64_t length = (std::uint64_t{1} << 32) + 5;
  std::string text;
  text.reserve(length + 1024);
  text.append("<r><long>").append(length, 'x').append("</long>\n<e a='1'>t</e><e a='2'>u&amp;</e></r>");
  const Document document = parse_xml(std::move(text));
  CHECK(document.root().child("long").first_child().value().size() == length);
  const Node last = document.root().last_child();
  CHECK(last.location() == Location{length + 31, 2, 15});
  document.root().child("long").erase();
  last.set_attribute("b", last.attribute("a").value());
  CHECK(to_string(document) == "<r>\n<e a=\"1\">t</e><e a=\"2\" b=\"2\">u&amp;</e></r>");
}

}  // namespace
