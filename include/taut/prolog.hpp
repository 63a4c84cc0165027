// What a parse reports besides nodes. The strings live as long as the document or reader that gave them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace taut {

/// The `<?xml ...?>` declaration.
struct Declaration {
  std::string_view version;
  /// The label as written, or empty.
  std::string_view encoding;
  std::optional<bool> standalone;
};

/// One place where the document named text that taut did not read.
struct SkippedEntity {
  enum class Kind : std::uint8_t { general, parameter, external_subset };

  Kind kind = Kind::general;
  /// Without delimiters; empty for the external subset.
  std::string_view name;
  /// Both identifiers are absent if the entity was not declared.
  std::optional<std::string_view> public_id;
  std::optional<std::string_view> system_id;
  /// The outermost reference, or the doctype for the external subset.
  std::uint64_t offset = 0;
};

struct Notation {
  std::string_view name;
  std::optional<std::string_view> public_id;
  std::optional<std::string_view> system_id;
  std::uint64_t offset = 0;
};

struct DtdProcessingInstruction {
  std::string_view target;
  std::string_view data;
  std::uint64_t offset = 0;
};

}  // namespace taut
