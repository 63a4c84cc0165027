// The built-in catalog: HTML's named characters, which stand in for the external subsets of XHTML and MathML.
#pragma once

#include <string_view>

namespace taut::detail {

// `normalized` has been trimmed and has had its white space collapsed.
bool is_catalog_public_id(std::string_view normalized);

// The entity's characters in UTF-8, or empty if the name is unknown. They are character data, never markup,
// and live as long as the program.
std::string_view catalog_characters(std::string_view name);

}  // namespace taut::detail
