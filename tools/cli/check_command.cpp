// taut check: says whether files are well-formed, without building trees.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "src/stream/checker.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/file_list.hpp"
#include "tools/cli/in_order.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/json_report.hpp"

namespace taut::cli {
namespace {

constexpr auto svg_extensions = std::to_array<std::string_view>({".svg"});
constexpr auto xml_extensions =
    std::to_array<std::string_view>({".xml", ".svg", ".xhtml", ".xsd", ".xsl", ".xslt", ".rng", ".rdf",
                                     ".rss", ".atom", ".wsdl", ".gir", ".gpx", ".kml", ".xlf", ".xliff"});

class Check final : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.flag("--svg", svg_, "Demand that the root is an SVG svg element");
    arguments.flag("--json", json_, "Write one line of JSON for each file");
    arguments.operands("FILE", names_, "Files, or directories to search for XML files");
  }

  Status run(const ParseOptions& options) override {
    using Extensions = std::span<const std::string_view>;
    const std::vector<ListedFile> files =
        list_files(names_, svg_ ? Extensions(svg_extensions) : xml_extensions);
    for (const ListedFile& file : files) expect_input(file.name);
    const bool share_an_input = std::ranges::count(files, "-", &ListedFile::name) > 1;
    run_in_order(files.size(), !share_an_input,
                 [&](std::size_t index) { return check(files[index], options); });
    return status_;
  }

 private:
  Completion check(const ListedFile& file, const ParseOptions& options) {
    const auto report = json_ ? std::make_shared<JsonReport>() : nullptr;
    std::optional<Failure> failure;
    std::string diagnosis;
    Input input(file.name);
    try {
      if (file.error) throw std::system_error(file.error);
      detail::check(input, options, {.svg_root = svg_, .records = report.get()});
    } catch (...) {
      failure = current_failure();
      diagnosis = describe(*failure, input, options);
    }
    return [this, &file, report, failure, diagnosis] {
      if (report) report->write(file.name, failure);
      if (!failure) return;
      write_error(diagnosis);
      status_ = worse(status_, failure->status);
    };
  }

  bool svg_ = false;
  bool json_ = false;
  std::vector<std::string> names_;
  Status status_ = Status::success;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<Check>(); }

}  // namespace taut::cli
