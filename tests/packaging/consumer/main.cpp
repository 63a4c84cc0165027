// Prints "<b>text</b> xml/mismatched-end-tag" if linking works, exceptions across the library's edge
// included.
#include <iostream>
#include <taut/xml.hpp>

#if __has_include("src/support/memory.hpp") || defined(TAUT_HAS_KERNEL_PORTABLE)
#error "a consumer must not inherit taut's internal settings"
#endif

int main() {
  const taut::Document document = taut::parse_xml("<a><b>text</b></a>");
  std::cout << taut::to_string(document.root().child("b"));
  try {
    taut::parse_xml("<a></b>");
  } catch (const taut::ParseError& error) {
    std::cout << ' ' << error.code() << '\n';
  }
}
