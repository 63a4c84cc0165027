// The values of character references.
#include "src/lex/reference.hpp"

#include <algorithm>
#include <cstdint>

#include "src/scan/names.hpp"
#include "src/support/codes.hpp"

namespace taut::detail {
namespace {

constexpr std::uint32_t past_unicode = 0x110000;

std::uint32_t value_of(std::string_view digits, std::uint32_t base, Pulse& pulse) {
  std::uint32_t value = 0;
  pulse.in_slices(digits, [&](std::string_view slice) {
    for (const char digit : slice) {
      const int amount = digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
      value = std::min((value * base) + static_cast<std::uint32_t>(amount), past_unicode);
    }
  });
  return value;
}

std::string_view encode(std::uint32_t value, std::array<char, 4>& bytes) {
  const std::size_t tail = (value >= 0x80 ? 1 : 0) + (value >= 0x800 ? 1 : 0) + (value >= 0x10000 ? 1 : 0);
  for (std::size_t i = tail; i > 0; --i, value >>= 6) bytes[i] = static_cast<char>(0x80 | (value & 0x3F));
  bytes[0] = static_cast<char>(tail == 0 ? value : (0xFF80U >> tail) | value);
  return {bytes.data(), tail + 1};
}

}  // namespace

const char* read_reference(Lexer& lexer, const char* at, Reference& reference) {
  Scanner& scanner = lexer.scanner;
  const Token token = scanner.reference(at);
  if (token == Token::none) {
    return lexer.stuck(
        at, code::invalid_markup,
        "'&' must start a reference such as '&name;' or '&#38;'; write '&amp;' for an ampersand", at);
  }
  lexer.check_token(scanner.end);
  reference.name = {};
  reference.numeric = token == Token::decimal_reference || token == Token::hex_reference;
  if (reference.numeric) {
    const std::uint32_t base = token == Token::hex_reference ? 16 : 10;
    reference.character = encode(value_of(scanner.text, base, scanner.pulse), reference.encoded);
    // WFC Legal Character
    if (legal_prefix(reference.character) == 0) {
      lexer.fail(code::invalid_character, "the reference is to a character that XML 1.0 does not allow", at);
    }
  } else if (token == Token::predefined_reference) {
    reference.character = scanner.text;
  } else if (token == Token::entity_reference) {
    reference.name = scanner.text;
  } else {
    lexer.fail(code::namespace_error, "an entity's name cannot hold a colon", at);
  }
  return scanner.end;
}

}  // namespace taut::detail
