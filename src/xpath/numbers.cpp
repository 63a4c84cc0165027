// Reads and writes XPath numbers.
#include "src/xpath/numbers.hpp"

#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

#include "src/support/white_space.hpp"
#include "src/xpath/strings.hpp"

namespace taut::detail::xpath {

double to_number(std::string_view text) {
  using Limits = std::numeric_limits<double>;
  // Most numbers are plain integers, and reading those is much quicker. Conversion rounds correctly.
  std::int64_t whole = 0;
  if (const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
      error == std::errc() && stop == text.data() + text.size() && whole > 0) {
    return static_cast<double>(whole);
  }
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  // from_chars would also take a sign, "inf" and "nan".
  if (text.empty() || text.front() < '.' || text.front() > '9') return Limits::quiet_NaN();
  double number = 0;
  const auto [stop, error] =
      std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
  if (stop != text.data() + text.size()) return Limits::quiet_NaN();
  if (error == std::errc::result_out_of_range) {
    number = text[text.find_first_not_of('0')] == '.' ? 0 : Limits::infinity();
  }
  return negative ? -number : number;
}

std::string_view to_text(double number, NumberText& space) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  if (number == 0) return "0";
  return {space.data(),
          std::to_chars(space.data(), space.data() + space.size(), number, std::chars_format::fixed).ptr};
}

// Adding a half first would round twice.
double round_half_up(double number) {
  const double below = std::floor(number);
  return std::copysign(number - below >= 0.5 ? below + 1 : below, number);
}

}  // namespace taut::detail::xpath
