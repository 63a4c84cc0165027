// The outline of conformance/outline.hpp, from libxml2's events.
#pragma once

#include "conformance/outline.hpp"

namespace taut::fuzz {

// Departures from what libxml2 does by itself.
struct Libxml2Mode {
  // Reads no external or undeclared parameter entity, and ignores declarations after one as XML 5.1 says.
  bool skips_parameter_entities = false;
  bool lifts_limits = false;
};

struct Libxml2Refusal : conformance::Refusal {
  // Whether `skips_parameter_entities` had begun to ignore declarations.
  bool follows_unread_parameter = false;
};

// Absent if libxml2 finds the document or its namespaces ill-formed. External entities read as empty.
std::optional<std::string> libxml2_outline(std::string_view bytes, Libxml2Refusal* refusal,
                                           Libxml2Mode mode = {});

}  // namespace taut::fuzz
