// Walks directories.
#include "tools/cli/file_list.hpp"

#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "tools/cli/console.hpp"

namespace taut::cli {
namespace {

namespace fs = std::filesystem;

struct Entry {
  std::string name;
  bool is_directory;
};

bool has_extension(const std::string& name, std::span<const std::string_view> extensions) {
  return std::ranges::any_of(extensions, [&](std::string_view wanted) {
    return name.size() > wanted.size() &&
           strncasecmp(name.data() + name.size() - wanted.size(), wanted.data(), wanted.size()) == 0;
  });
}

void walk(const std::string& top, std::span<const std::string_view> extensions,
          std::vector<ListedFile>& files) {
  std::vector<Entry> pending{{top, true}};
  while (!pending.empty()) {
    Entry entry = std::move(pending.back());
    pending.pop_back();
    if (!entry.is_directory) {
      files.push_back({std::move(entry.name)});
      continue;
    }
    const auto first_child = static_cast<std::ptrdiff_t>(pending.size());
    std::error_code error;
    for (fs::directory_iterator child(entry.name, error); child != fs::end(child); child.increment(error)) {
      const std::string& name = child->path().native();
      // A file of unknown type, such as a broken link, is listed so that its trouble is reported.
      std::error_code unknown_type;
      if (child->is_directory(unknown_type) && !child->is_symlink(unknown_type)) {
        pending.push_back({name, true});
      } else if (has_extension(name, extensions) && (child->is_regular_file(unknown_type) || unknown_type)) {
        pending.push_back({name, false});
      }
    }
    if (error) files.push_back({std::move(entry.name), error});
    std::ranges::sort(pending.begin() + first_child, pending.end(), std::greater(), &Entry::name);
  }
}

}  // namespace

std::vector<ListedFile> list_files(std::span<const std::string> names,
                                   std::span<const std::string_view> extensions) {
  std::vector<ListedFile> files;
  for (const std::string& name : names) {
    if (std::error_code error; name == "-" || !fs::is_directory(name, error)) {
      files.push_back({name, error});
      continue;
    }
    const std::size_t before = files.size();
    walk(name, extensions, files);
    if (files.size() == before)
      write_error(visible(name) + ": warning: no file to check in this directory\n");
  }
  return files;
}

}  // namespace taut::cli
