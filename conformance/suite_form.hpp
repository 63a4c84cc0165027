// The canonical form in which the W3C suite gives its expected outputs. It is not Canonical XML: attributes
// are sorted by written name, comments are dropped, and of the DTD only notations and instructions remain.
#pragma once

#include <string>

#include "taut/document.hpp"

namespace conformance {

std::string suite_form(const taut::Document& document);

}  // namespace conformance
