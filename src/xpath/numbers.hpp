// XPath's conversions between numbers and strings, which ignore the locale.
#pragma once

#include <array>
#include <string_view>

namespace taut::detail::xpath {

// XPath 4.4: NaN unless the text is an optional minus and a Number, between optional white space.
double to_number(std::string_view text);

// Holds a sign, "0.", and the 324 decimal places of the smallest number.
using NumberText = std::array<char, 328>;

// XPath 4.2: as few digits as tell the number from its neighbours, and no exponent. The result may be in
// `space`.
std::string_view to_text(double number, NumberText& space);

// XPath 4.4: the nearest integer, and of two the greater.
double round_half_up(double number);

inline bool to_boolean(double number) { return number < 0 || number > 0; }

}  // namespace taut::detail::xpath
