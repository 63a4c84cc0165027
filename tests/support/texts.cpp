// Generated inputs.
#include "tests/support/texts.hpp"

#include <bit>
#include <cstring>

#include "tests/support/encode.hpp"

namespace taut::test {

std::string repeated(std::string_view text, std::size_t count) {
  std::string out;
  out.reserve(text.size() * count);
  for (std::size_t i = 0; i < count; ++i) out += text;
  return out;
}

std::string number(std::size_t value) { return std::to_string(10'000'000 + value).substr(1); }

std::string numbered(std::string_view pattern, std::size_t count) {
  std::string out;
  for (std::size_t i = 0; i < count; ++i) {
    for (const char c : pattern) {
      if (c == '@' || c == '^') {
        out += number(c == '@' ? i : i + 1);
      } else {
        out += c;
      }
    }
  }
  return out;
}

std::string laughs(std::string_view leaf, std::size_t levels) {
  std::string out = "<!ENTITY e0 \"" + std::string(leaf) + "\">";
  for (std::size_t level = 0; level < levels; ++level) {
    out += "<!ENTITY e" + std::to_string(level + 1) + " '" +
           repeated("&e" + std::to_string(level) + ";", 10) + "'>";
  }
  return out;
}

std::string demanding_document() {
  const std::string filler = repeated("é\r\n", 3000);
  return "<!DOCTYPE a SYSTEM 's' [" + numbered("<!ENTITY e@ '&e^;'><!NOTATION n@ PUBLIC 'p'><?p@ d?>", 40) +
         "<!ENTITY e" + number(40) + " 'x&u;'><!ELEMENT a " + repeated("(", 300) + "b" + repeated(")", 300) +
         "><!ATTLIST d" + numbered(" d@ ID ' v '", 40) + "><!ENTITY % p '<!--" + filler + "-->'>%p;]><a b='" +
         filler + "&e0000000;'>" + numbered("<p@:e xmlns:p@='u@' p@:a='1'>&e0000030;", 100) + "<d/>" +
         "<template xmlns='http://www.w3.org/1999/xhtml'>" + filler + "</template><![CDATA[" + filler +
         "]]>" + repeated("<i k='v'>text</i>\n", 2000) +
         [] {
           std::string ends;
           for (std::size_t i = 100; i-- > 0;) ends += "</p" + number(i) + ":e>";
           return ends;
         }() +
         "</a>";
}

std::u16string to_utf16(std::string_view text) {
  const std::string bytes =
      encode(text, std::endian::native == std::endian::little ? "UTF-16LE" : "UTF-16BE");
  std::u16string units(bytes.size() / 2, u'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  return units;
}

}  // namespace taut::test
