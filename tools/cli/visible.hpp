// Makes untrusted text harmless to a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace taut::cli {

struct VisibleText {
  std::string text;
  std::size_t columns = 0;
};

// Writes control characters, marks that reorder text and bytes that are not UTF-8 as `\x1B` or `\u202E`.
VisibleText measure_visible(std::string_view text);
inline std::string visible(std::string_view text) { return measure_visible(text).text; }

}  // namespace taut::cli
