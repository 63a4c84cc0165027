// Escapes what a terminal would act on, with the C library's knowledge of characters.
#include "tools/cli/visible.hpp"

#include <array>
#include <clocale>
#include <cstdio>
#include <cwchar>

namespace taut::cli {
namespace {

// Taut's output is UTF-8 whatever the user's locale is.
class Utf8Locale {
 public:
  Utf8Locale() : previous_(uselocale(locale())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  static locale_t locale() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return utf8;
  }

  locale_t previous_;
};

bool hides_or_reorders(wchar_t c) {
  return c == 0 || c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

void escape(VisibleText& result, unsigned value, bool is_byte) {
  std::array<char, 16> text{};
  const char* const form = is_byte ? "\\x%02X" : value <= 0xFFFF ? "\\u%04X" : "\\U%08X";
  result.columns += static_cast<std::size_t>(std::snprintf(text.data(), text.size(), form, value));
  result.text += text.data();
}

}  // namespace

VisibleText measure_visible(std::string_view text) {
  const Utf8Locale locale;
  VisibleText result;
  while (!text.empty()) {
    std::mbstate_t state{};
    wchar_t character = 0;
    std::size_t size = std::mbrtowc(&character, text.data(), text.size(), &state);
    if (size == 0 || size > text.size()) {
      size = 1;
      escape(result, static_cast<unsigned char>(text[0]), true);
    } else if (const int width = wcwidth(character); width < 0 || hides_or_reorders(character)) {
      escape(result, static_cast<unsigned>(character), size == 1);
    } else {
      result.text += text.substr(0, size);
      result.columns += static_cast<std::size_t>(width);
    }
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace taut::cli
