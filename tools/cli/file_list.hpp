// Turns the files and directories of a command line into a list of files.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace taut::cli {

// A directory gives the regular files beneath it that have one of `extensions`, sorted by name. Links to
// directories are not entered. A directory that cannot be listed stands for itself, so that reading it fails.
std::vector<std::string> list_files(std::span<const std::string> names,
                                    std::span<const std::string_view> extensions);

}  // namespace taut::cli
