// Checks of whole strings against the grammar's classes, for text that does not come from a parse.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace taut::detail {

enum class NameForm : std::uint8_t {
  not_a_name,
  ncname,
  prefixed_name,
  // A Name that is not a QName.
  stray_colon,
};

NameForm name_form(std::string_view text);

// The length of the longest prefix that is UTF-8 and holds only characters of the class Char.
std::size_t legal_prefix(std::string_view text);

// Whether all of `text` is of the class PubidChar.
bool is_public_id(std::string_view text);

}  // namespace taut::detail
