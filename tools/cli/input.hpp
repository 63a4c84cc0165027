// A file named on the command line, and the loop that gives a command each of them.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "src/input/sources.hpp"
#include "taut/options.hpp"
#include "tools/cli/status.hpp"

namespace taut {
class Document;
}

namespace taut::cli {

// Encoded bytes. Reading them opens the file and moves the progress bar.
class Input final : public detail::ByteSource {
 public:
  // `-` is standard input.
  explicit Input(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  bool is_standard_input() const { return name_ == "-"; }

  std::size_t read(char* buffer, std::size_t size) override;
  std::optional<std::uint64_t> length() const override { return file().length(); }

  Document parse(const ParseOptions& options);

  // The bytes once more, for an excerpt. Of a pipe, only the first few megabytes are kept.
  std::unique_ptr<detail::ByteSource> reopen() const;

 private:
  detail::FileSource& file() const;
  bool can_reopen() const { return !is_standard_input() && length().has_value(); }

  std::string name_;
  mutable std::optional<detail::FileSource> file_;
  std::string kept_;
};

// Tells the progress bar how long the file is.
void expect_input(const std::string& name);

// Calls `work` on each file in turn, reports what it throws and goes on. Returns the worst status.
Status for_each_input(std::span<const std::string> names, const ParseOptions& options,
                      const std::function<Status(Input&)>& work);

}  // namespace taut::cli
