// Keeps a DTD from undoing edits when the written document is parsed again.
#pragma once

#include <string>

#include "src/dtd/dtd.hpp"
#include "src/tree/store.hpp"

namespace taut::detail {

// Declarations for the start of the internal subset, where they are binding (3.3). There is one for each
// attribute that `dtd` would add to an element of the document, or whose spaces it would collapse.
std::string overriding_declarations(const Store& store, const Dtd& dtd);

}  // namespace taut::detail
