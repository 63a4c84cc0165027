// Writes a node as XML that parses back to the same tree.
#pragma once

#include "src/tree/store.hpp"
#include "src/write/output.hpp"
#include "taut/write.hpp"

namespace taut::detail {

// Throws WriteError, and whatever `drain` throws.
void write_tree(const Store& store, Ref top, const WriteOptions& options, const Drain& drain);

}  // namespace taut::detail
