// What can be told about a document without a parser, so that no rule in peer_rules.cpp takes taut's word for
// it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taut::fuzz {

struct SourceText {
  enum class Fault { none, declaration, label, bytes };

  explicit SourceText(std::string_view bytes);

  // What keeps the bytes from being read as text.
  Fault fault = Fault::none;
  // The same document in UTF-8, and declared so. Empty after a fault.
  std::string utf8;
  bool is_standalone = false;
};

// From `<!DOCTYPE` to its `>`, or as much of that as there is. Empty if the prolog has no doctype.
std::string_view doctype_of(std::string_view text);

// Absent if iconv lacks an encoding or cannot convert all of the bytes.
std::optional<std::string> convert(std::string_view bytes, std::string_view from, std::string_view to);

}  // namespace taut::fuzz
