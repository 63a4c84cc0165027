// The values that the DTD grammar's rules pass up. Their strings last as long as the Dtd.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace taut::detail {

struct ExternalId {
  std::optional<std::string_view> public_id;
  std::optional<std::string_view> system_id;
};

enum class EntityKind : std::uint8_t { general, parameter };

struct EntityDefinition {
  // The replacement text of an internal entity, which a NUL follows.
  std::string_view text{};
  // Has a system identifier if the entity is external.
  ExternalId external{};
  bool unparsed = false;
};

// Only the differences that matter without validation.
enum class AttributeType : std::uint8_t { cdata, id, tokens };

struct Doctype {
  std::string_view name;
  ExternalId external;
  // Without its brackets. It lasts until the next token.
  std::optional<std::string_view> subset;
};

}  // namespace taut::detail
