// The inputs that come from outside the repository. Where one is missing, its function reports the test as
// skipped and gives nothing, and the test should return.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace conformance {

// The folder that holds the W3C suite's xmlconf.xml.
std::optional<std::filesystem::path> suite_folder();

std::optional<std::filesystem::path> field_cases_file();

// Every XML, SVG and GIR file in the benchmark's main packages, sorted. A few are not well-formed.
std::vector<std::filesystem::path> corpus_files();

std::string read_file(const std::filesystem::path& path);

}  // namespace conformance
