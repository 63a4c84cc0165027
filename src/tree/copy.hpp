// Copies nodes within a store or between stores, exactly as they are.
#pragma once

#include "src/tree/store.hpp"
#include "taut/node.hpp"

namespace taut::detail {

// Returns a node without a parent. `node` is not the document node. On failure the records that were made are
// freed.
Ref copy_node(const Store& from, Ref node, Store& to, CopyDepth depth);

// The document node, all beneath it, and what the store records of its parse.
Store::Owner copy_document(const Store& from);

}  // namespace taut::detail
