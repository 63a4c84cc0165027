// Shows the line that an error is on.
#pragma once

#include <string>

#include "taut/error.hpp"
#include "taut/options.hpp"
#include "tools/cli/input.hpp"

namespace taut::cli {

// Two lines: the text around `location`, and a caret under it. Empty if the text cannot be read again.
std::string excerpt(const Input& input, const ParseOptions& options, Location location);

}  // namespace taut::cli
