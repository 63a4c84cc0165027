// The kinds of node in a tree.
#pragma once

#include <cstdint>

namespace taut {

enum class NodeKind : std::uint8_t {
  none,  ///< The kind of an empty handle.
  document,
  fragment,
  element,
  text,
  cdata,
  comment,
  processing_instruction,
  doctype,
};

}  // namespace taut
