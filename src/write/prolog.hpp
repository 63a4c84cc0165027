// The XML declaration and the doctype of a document that is written as UTF-8.
#pragma once

#include <string>

#include "src/tree/store.hpp"

namespace taut::detail {

// Empty if the document has no declaration.
std::string declaration_markup(const Store& store);

// Throws WriteError.
std::string doctype_markup(const Store& store, Ref doctype);

}  // namespace taut::detail
