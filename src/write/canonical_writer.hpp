// Writes Canonical XML 1.0 and Exclusive XML Canonicalization 1.0.
#pragma once

#include "src/tree/store.hpp"
#include "src/write/output.hpp"
#include "taut/write.hpp"

namespace taut::detail {

// The document subset is `top`, all beneath it, and their attributes and namespace nodes. Throws WriteError,
// and whatever `drain` throws.
void write_canonical_tree(const Store& store, Ref top, const CanonicalOptions& options, const Drain& drain);

}  // namespace taut::detail
