// The compiled catalog against the data that it was generated from.
#include <bit>
#include <fstream>
#include <sstream>
#include <string>

#include "src/dtd/catalog.hpp"
#include "tests/support/catch.hpp"

using taut::detail::catalog_characters;
using taut::detail::is_catalog_public_id;

namespace {

std::u32string decode(std::string_view utf8) {
  std::u32string points;
  for (const unsigned char byte : utf8) {
    if ((byte & 0xC0) == 0x80) {
      points.back() = (points.back() << 6) | (byte & 0x3F);
    } else {
      points += static_cast<char32_t>(byte & (0x7F >> std::countl_one(byte)));
    }
  }
  return points;
}

}  // namespace

TEST_CASE("every named character is found with its code points") {
  std::ifstream table(TAUT_SOURCE_DIR "/catalog/characters.tsv");
  int count = 0;
  for (std::string line; std::getline(table, line); ++count) {
    std::istringstream fields(line);
    std::string name;
    fields >> name >> std::hex;
    std::u32string expected;
    for (unsigned point = 0; fields >> point;) expected += static_cast<char32_t>(point);
    INFO(name);
    CHECK((decode(catalog_characters(name)) == expected));
  }
  CHECK(count == 2125);
}

TEST_CASE("names outside the catalog give no characters") {
  for (const char* name : {"", "nbs", "nbspx", "NBSP", "nbsp;", "\xC3\xA9"}) {
    INFO(name);
    CHECK(catalog_characters(name).empty());
  }
}

TEST_CASE("only the listed public identifiers select the catalog") {
  std::ifstream list(TAUT_SOURCE_DIR "/catalog/public_identifiers.txt");
  int count = 0;
  for (std::string identifier; std::getline(list, identifier); ++count) {
    CHECK(is_catalog_public_id(identifier));
    CHECK_FALSE(is_catalog_public_id(identifier + "x"));
    CHECK_FALSE(is_catalog_public_id(identifier.substr(0, identifier.size() - 1)));
  }
  CHECK(count == 11);
  CHECK_FALSE(is_catalog_public_id(""));
  CHECK_FALSE(is_catalog_public_id("-//W3C//DTD SVG 1.1//EN"));
}
