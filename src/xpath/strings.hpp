// XPath's operations on strings, which are UTF-8 and count code points.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/support/array.hpp"
#include "src/support/words.hpp"

namespace taut::detail::xpath {

// Holds a string that is found nowhere else in one piece.
using Buffer = Array<char>;
using LocalBuffer = SmallArray<char, 96>;

inline std::string_view view_of(const Buffer& buffer) { return {buffer.data(), buffer.size()}; }

inline bool starts_with(std::string_view text, std::string_view part) {
  return text.size() >= part.size() && same_name(text.substr(0, part.size()), part);
}

std::size_t count_characters(std::string_view text);

// As std::string_view::find, in linear time.
std::size_t find(std::string_view text, std::string_view part);

// The characters whose position, counted from 1, is at least `first` and below `end`.
std::string_view substring(std::string_view text, double first, double end);

// Removes the first run of characters other than white space from `text`, and returns it.
std::string_view take_word(std::string_view& text);

// These two append to `result`.
void normalize_space(std::string_view text, Buffer& result);
void translate(std::string_view text, std::string_view from, std::string_view to, Buffer& result);

// Whether `language` is `wanted` or a sublanguage of it, ignoring case.
bool is_language(std::string_view language, std::string_view wanted);

}  // namespace taut::detail::xpath
