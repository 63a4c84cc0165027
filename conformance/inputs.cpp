// Finds the outside inputs at the paths that the build was configured with.
#include "conformance/inputs.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "tests/support/skip.hpp"

namespace conformance {
namespace {

namespace fs = std::filesystem;

bool present(const fs::path& path, const std::string& what, const std::string& remedy) {
  if (fs::exists(path)) return true;
  taut::test::report_skipped(what + ", because " + path.string() + " does not exist. " + remedy);
  return false;
}

}  // namespace

std::optional<fs::path> suite_folder() {
  if (!present(TAUT_XMLCONF, "the W3C suite", "Set TAUT_XMLCONF to its folder or archive.")) return {};
  return TAUT_XMLCONF;
}

std::optional<fs::path> field_cases_file() {
  if (!present(TAUT_FIELD_CASES, "the field cases", "Set TAUT_FIELD_CASES to their file.")) return {};
  return TAUT_FIELD_CASES;
}

std::vector<fs::path> corpus_files() {
  const fs::path folder = fs::path(TAUT_INPUTS) / "main";
  if (!present(folder / "index.json", "the tests on real files", "Run `tools/bench warm --fetch-only`."))
    return {};
  std::vector<fs::path> files;
  for (const char* part : {"packages", "rewritten"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / part)) {
      const fs::path extension = entry.path().extension();
      if (entry.is_regular_file() && (extension == ".xml" || extension == ".svg" || extension == ".gir")) {
        files.push_back(entry.path());
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

}  // namespace conformance
