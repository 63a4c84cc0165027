// Reads the mark, the declaration and the extent of the doctype, sharing no code with taut but the iconv
// wrapper.
#include "tests/fuzz/source_text.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "src/input/iconv.hpp"

namespace taut::fuzz {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view white_space = " \t\r\n";
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

bool take_space(std::string_view& text) {
  const std::size_t count = std::min(text.find_first_not_of(white_space), text.size());
  text.remove_prefix(count);
  return count != 0;
}

// Takes ` name="value"` whole or not at all.
std::optional<std::string_view> take_field(std::string_view& text, std::string_view name) {
  std::string_view rest = text;
  if (!take_space(rest) || !take(rest, name)) return {};
  take_space(rest);
  if (!take(rest, "=")) return {};
  take_space(rest);
  if (!rest.starts_with('"') && !rest.starts_with('\'')) return {};
  const std::size_t close = rest.find(rest[0], 1);
  if (close == std::string_view::npos) return {};
  text = rest.substr(close + 1);
  return rest.substr(1, close - 1);
}

bool is_version(std::string_view text) {
  return take(text, "1.") && !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_label(std::string_view text) {
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0 &&
         std::ranges::all_of(
             text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '_' || c == '-'; });
}

struct Declared {
  std::string_view label;
  bool is_standalone = false;
  std::size_t end = 0;
};

// XML [23]. Absent if the text starts with a broken declaration.
std::optional<Declared> read_declaration(std::string_view text) {
  std::string_view rest = text;
  take(rest, utf8_mark);
  if (!take(rest, "<?xml") || rest.find_first_of(white_space) != 0) return Declared{};
  if (!is_version(take_field(rest, "version").value_or(""))) return {};
  const auto label = take_field(rest, "encoding");
  const std::string_view standalone = take_field(rest, "standalone").value_or("no");
  take_space(rest);
  if ((label && !is_label(*label)) || (standalone != "yes" && standalone != "no") || !take(rest, "?>"))
    return {};
  return Declared{label.value_or(""), standalone == "yes", text.size() - rest.size()};
}

// XML appendix F.
std::string_view family_of(std::string_view bytes) {
  const auto starts = [&](auto... start) { return (bytes.starts_with(start) || ...); };
  if (starts("\0\0\xFE\xFF"sv, "\0\0\0<"sv)) return "UTF-32BE";
  if (starts("\xFF\xFE\0\0"sv, "<\0\0\0"sv)) return "UTF-32LE";
  if (starts("\xFE\xFF"sv, "\0<"sv)) return "UTF-16BE";
  if (starts("\xFF\xFE"sv, "<\0"sv)) return "UTF-16LE";
  return starts("\x4C\x6F\xA7\x94"sv) ? "IBM037" : "UTF-8";
}

bool names_family(std::string_view label, std::string_view family) {
  std::string upper(label);
  for (char& c : upper) c = static_cast<char>(std::toupper(c));
  const auto is_any = [&](auto... name) { return ((upper == name) || ...); };
  if (family.starts_with("UTF-16")) return is_any(family, "UTF-16", "UTF16", "UCS-2", "ISO-10646-UCS-2");
  if (family.starts_with("UTF-32")) return is_any(family, "UTF-32", "UTF32", "UCS-4", "ISO-10646-UCS-4");
  return upper == family || (family == "UTF-8" && upper == "UTF8");
}

// The text up to the first fault, and whether that is all of it.
std::pair<std::string, bool> convert_start(std::string_view bytes, std::string_view from,
                                           std::string_view to) {
  using Stop = detail::Iconv::Stop;
  detail::Iconv iconv(from, to);
  // One byte of TSCII can stand for four characters.
  std::string text(bytes.size() * 16 + 16, '\0');
  std::span<char> room(text);
  const bool is_whole = iconv && (bytes.empty() || iconv.convert(bytes, room) == Stop::done) &&
                        iconv.finish(room) == Stop::done;
  text.resize(text.size() - room.size());
  return {std::move(text), is_whole};
}

}  // namespace

std::optional<std::string> convert(std::string_view bytes, std::string_view from, std::string_view to) {
  auto [text, is_whole] = convert_start(bytes, from, to);
  if (!is_whole) return {};
  return std::move(text);
}

SourceText::SourceText(std::string_view bytes) {
  const std::string_view family = family_of(bytes);
  auto [text, is_whole] = convert_start(bytes, family, "UTF-8");
  const std::optional<Declared> declared = read_declaration(text);
  if (!declared) {
    fault = Fault::declaration;
    return;
  }
  const auto [label, standalone, end] = *declared;
  const std::size_t label_start = label.empty() ? 0 : label.data() - text.data();
  const bool has_mark = text.starts_with(utf8_mark);
  if (label.empty()) {
    // Appendix F: a NUL in the first two bytes is half of a 16-bit unit.
    if (!has_mark && (family != "UTF-8" || bytes.substr(0, 2).find('\0') != std::string_view::npos))
      fault = Fault::label;
  } else if (!names_family(label, family)) {
    const bool is_open = !has_mark && (family == "UTF-8" || family == "IBM037");
    if (!is_open || convert(bytes.substr(0, 4), label, "UTF-8") != "<?xm") {
      fault = Fault::label;
      return;
    }
    const auto [rest, is_rest_whole] = convert_start(bytes.substr(end), label, "UTF-8");
    text.resize(end);
    text += rest;
    is_whole = is_rest_whole;
  }
  // From UTF-8 to UTF-8, iconv passes values above U+10FFFF.
  if (fault == Fault::none && !(is_whole && convert(text, "UTF-8", "UTF-16LE"))) fault = Fault::bytes;
  if (fault != Fault::none) return;
  if (!label.empty()) text.replace(label_start, label.size(), "UTF-8");
  utf8 = std::move(text);
  is_standalone = standalone;
}

std::string_view doctype_of(std::string_view text) {
  std::string_view rest = text;
  const auto take_between = [&](std::string_view open, std::string_view close) {
    if (!take(rest, open)) return false;
    rest.remove_prefix(std::min(rest.find(close), rest.size()));
    take(rest, close);
    return true;
  };
  const auto take_misc = [&] {
    return take_space(rest) || take_between("<!--", "-->") || take_between("<?", "?>");
  };
  take(rest, utf8_mark);
  while (take_misc()) {
  }
  const std::string_view start = rest;
  if (!take(rest, "<!DOCTYPE")) return text.substr(0, 0);
  for (int depth = 1; depth != 0 && !rest.empty();) {
    if (take_misc() || take_between("'", "'") || take_between("\"", "\"")) continue;
    depth += static_cast<int>(rest[0] == '<') - static_cast<int>(rest[0] == '>');
    rest.remove_prefix(1);
  }
  return start.substr(0, start.size() - rest.size());
}

}  // namespace taut::fuzz
