// Checks the names that callers give, and enters them in a document's table.
#pragma once

#include <cstdint>
#include <string_view>

#include "src/tree/store.hpp"

namespace taut::detail {

enum class Named : std::uint8_t { element, attribute };

// The DOM's "validate and extract", which here also refuses the names that XML reserves.
NameId checked_name(Store& store, Named named, std::string_view namespace_uri, std::string_view name);
// Takes the namespace that the name would have in markup at `scope`.
NameId checked_name_in_scope(Store& store, Named named, Ref scope, std::string_view name);

NameId checked_target(Store& store, std::string_view target);
NameId checked_doctype_name(Store& store, std::string_view name);

// For an attribute in the xmlns namespace, on an element of the given name.
void check_declaration(const Store& store, const Name& element, const Name& attribute, std::string_view uri);

}  // namespace taut::detail
