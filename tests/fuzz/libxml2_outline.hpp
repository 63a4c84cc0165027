// The outline of conformance/outline.hpp, from libxml2's events.
#pragma once

#include "conformance/outline.hpp"

namespace taut::fuzz {

// Absent if libxml2 finds the document or its namespaces ill-formed. External entities read as empty.
std::optional<std::string> libxml2_outline(std::string_view bytes, conformance::Refusal* refusal);

}  // namespace taut::fuzz
