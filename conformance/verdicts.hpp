// Whether each parser takes a document as well-formed. None reads an external entity.
#pragma once

#include <string>
#include <string_view>

#include "taut/document.hpp"

namespace conformance {

// A document, or else taut's reason for refusing it.
struct Attempt {
  taut::Document document;
  std::string error;
};

Attempt try_load(std::string_view bytes);

bool libxml2_accepts(std::string_view bytes);
bool pugixml_accepts(std::string_view bytes);

}  // namespace conformance
