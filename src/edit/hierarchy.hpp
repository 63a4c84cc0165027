// The DOM standard's rules on which nodes may stand where.
#pragma once

#include "src/edit/refusal.hpp"

namespace taut::detail {

// The node goes before `child`, or last if that is 0, or in the place of `child`.
struct Place {
  LiveNode parent;
  Ref child = 0;
  bool replaces = false;
};

// "Ensure pre-insertion validity", and the like steps of "replace". The node may be of another store.
void check_insertion(const Place& place, LiveNode node);
// The same for a new element or text node, before it is made.
void check_append(LiveNode parent, NodeKind kind);
// Refuses a document node and a template's content, which cannot leave their owners.
void check_not_fixed(LiveNode node);

}  // namespace taut::detail
