// Makes long and 16-bit inputs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace taut::test {

std::string repeated(std::string_view text, std::size_t count);

// Always seven digits, so that the length of a numbered text is proportional to its count.
std::string number(std::size_t value);
// `count` copies of `pattern`, in which `@` is the copy's number, from 0, and `^` is the next one's.
std::string numbered(std::string_view pattern, std::size_t count);

// Declarations by which `&e<levels>;` is ten to that power copies of `leaf`.
std::string laughs(std::string_view leaf, std::size_t levels);

// Outgrows every buffer and table of a parse that starts in borrowed space.
std::string demanding_document();

// `text` must be valid UTF-8.
std::u16string to_utf16(std::string_view text);

}  // namespace taut::test
