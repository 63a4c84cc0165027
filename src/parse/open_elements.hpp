// The stack of open elements.
#pragma once

#include <cstddef>

#include "src/parse/vocabulary.hpp"
#include "src/support/array.hpp"

namespace taut::detail {

struct OpenElements {
  // An element whose end needs more than a pop.
  struct Scope {
    std::size_t depth;
    // How many bindings were in force before it.
    std::size_t bindings;
  };

  explicit OpenElements(Memory memory) : names(memory), scopes(memory) {}

  std::size_t depth() const { return names.size(); }
  // The depth of the innermost scope.
  std::size_t floor() const { return scopes.empty() ? 0 : scopes.back().depth; }

  SmallArray<const Symbol*, 64> names;
  SmallArray<Scope, 16> scopes;
};

}  // namespace taut::detail
