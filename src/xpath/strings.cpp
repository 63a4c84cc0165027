// The string functions of XPath 4.2. A character is a byte and the continuation bytes after it.
#include "src/xpath/strings.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <tuple>

#include "src/support/position.hpp"
#include "src/support/white_space.hpp"

namespace taut::detail::xpath {
namespace {

std::string_view take_character(std::string_view& text) {
  std::size_t size = text.empty() ? 0 : 1;
  while (size < text.size() && is_continuation(text[size])) ++size;
  const std::string_view character = text.substr(0, size);
  text.remove_prefix(size);
  return character;
}

std::string_view skip_characters(std::string_view text, double count) {
  if (count >= static_cast<double>(text.size())) return text.substr(text.size());
  for (auto left = static_cast<std::size_t>(count); left != 0; --left) take_character(text);
  return text;
}

bool is_ascii_text(std::string_view text) {
  unsigned char all = 0;
  for (const char byte : text) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

// No byte of a longer character is ASCII, so the text can be mapped byte by byte.
void translate_ascii(std::string_view text, std::string_view from, std::string_view to, Buffer& result) {
  // What to add to each byte: the table starts as zeros.
  std::array<unsigned char, 256> shift{};
  std::array<bool, 256> dropped{};
  for (std::size_t index = from.size(); index-- != 0;) {
    const auto byte = static_cast<unsigned char>(from[index]);
    dropped[byte] = index >= to.size();
    if (index < to.size()) shift[byte] = static_cast<unsigned char>(to[index] - from[index]);
  }
  char* end = result.extend(text.size());
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    *end = static_cast<char>(byte + shift[byte]);
    end += dropped[byte] ? 0 : 1;
  }
  result.set_size(static_cast<std::size_t>(end - result.data()));
}

char to_lower(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

}  // namespace

std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::size_t find(std::string_view text, std::string_view part) {
  // The library's search is quicker to start, and a short part bounds its cost for each byte.
  constexpr std::size_t short_part = 32;
  if (part.size() <= short_part || part.size() > text.size()) return text.find(part);
  const void* found = memmem(text.data(), text.size(), part.data(), part.size());
  if (found == nullptr) return std::string_view::npos;
  return static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

std::string_view substring(std::string_view text, double first, double end) {
  if (!(first < end) || end <= 1) return {};
  first = std::max(first, 1.0);
  text = skip_characters(text, first - 1);
  text.remove_suffix(skip_characters(text, end - first).size());
  return text;
}

std::string_view take_word(std::string_view& text) {
  const auto* begin = std::ranges::find_if_not(text, is_space);
  const auto* end = std::find_if(begin, text.end(), is_space);
  text = {end, text.end()};
  return {begin, end};
}

void normalize_space(std::string_view text, Buffer& result) {
  char* const begin = result.extend(text.size());
  char* end = begin;
  bool after_space = true;
  for (const char byte : text) {
    // XML has no other characters up to the space, but a variable may.
    const bool space = static_cast<unsigned char>(byte) <= ' ' && is_space(byte);
    *end = space ? ' ' : byte;
    end += space && after_space ? 0 : 1;
    after_space = space;
  }
  if (after_space && end != begin) --end;
  result.set_size(static_cast<std::size_t>(end - result.data()));
}

void translate(std::string_view text, std::string_view from, std::string_view to, Buffer& result) {
  if (is_ascii_text(from) && is_ascii_text(to)) {
    translate_ascii(text, from, to, result);
    return;
  }
  struct Rule {
    std::string_view from;
    std::string_view to;
  };
  SmallArray<Rule, 16> rules(result.memory());
  while (!from.empty()) rules.push_back({take_character(from), take_character(to)});
  // Of two rules for one character, the earlier counts.
  std::ranges::sort(rules, {}, [](const Rule& rule) { return std::tuple(rule.from, rule.from.data()); });
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const Rule* rule = std::ranges::lower_bound(rules, character, {}, &Rule::from);
    result.append(rule != rules.end() && rule->from == character ? rule->to : character);
  }
}

bool is_language(std::string_view language, std::string_view wanted) {
  if (language.size() > wanted.size() && language[wanted.size()] == '-') {
    language = language.substr(0, wanted.size());
  }
  return std::ranges::equal(language, wanted, {}, to_lower, to_lower);
}

}  // namespace taut::detail::xpath
