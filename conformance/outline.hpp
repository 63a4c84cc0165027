// A tree as text, so that the trees of different parsers can be compared. It has every node but the doctype,
// with names both as written and as resolved.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "taut/document.hpp"

namespace conformance {

std::string outline(const taut::Document& document);

// Why a parser refused a document: its own code, and a byte offset if it gives one.
struct Refusal {
  int code = 0;
  std::size_t offset = 0;
};

// Absent if Expat refuses the document.
std::optional<std::string> expat_outline(std::string_view bytes, Refusal* refusal = nullptr);

// The pieces of an outline, for a further parser.
std::string outline_name(std::string_view uri, std::string_view local_name, std::string_view prefix);
void add(std::string& out, const char* kind, std::string_view name = {}, std::string_view value = {});

// Empty if the texts are equal, and otherwise a short excerpt of each from where they part.
std::string first_difference(std::string_view ours, std::string_view theirs);

}  // namespace conformance
