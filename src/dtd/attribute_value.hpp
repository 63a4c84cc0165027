// 3.3.3 Attribute-Value Normalization, for start tags and for default values.
#pragma once

#include <cstddef>
#include <optional>

#include "src/dtd/entities.hpp"
#include "src/lex/lexer.hpp"

namespace taut::detail {

// Reads from `at`, which is in a value that `quote` closes, and appends the result to `lexer.rewritten`.
// Returns the closing quote. With no `use`, the value is an ignored default: an undeclared entity leaves no
// record, but a declared one must still suit an attribute value.
const char* rewrite_value(Lexer& lexer, Entities& entities, const char* at, char quote,
                          std::optional<Entities::Use> use);

// Drops leading and trailing spaces and collapses runs of them, in `lexer.rewritten` from `start` on.
void collapse_spaces(Lexer& lexer, std::size_t start);

}  // namespace taut::detail
