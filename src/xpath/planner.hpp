// Rewrites a parsed expression into an equivalent one that is cheaper to evaluate.
#pragma once

#include "src/xpath/program.hpp"

namespace taut::detail::xpath {

// Makes `root` the program's root, and numbers its steps, variables and invariants.
void plan(Program& program, Expression& root);

}  // namespace taut::detail::xpath
