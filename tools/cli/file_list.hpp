// Turns the files and directories of a command line into a list of files.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace taut::cli {

struct ListedFile {
  std::string name;
  // Why it could not be examined, or read as a directory.
  std::error_code error{};
};

// A directory gives the regular files beneath it that have one of `extensions`, sorted by name. Links to
// directories are not entered. A directory that cannot be listed stands for itself, with its error.
std::vector<ListedFile> list_files(std::span<const std::string> names,
                                   std::span<const std::string_view> extensions);

}  // namespace taut::cli
