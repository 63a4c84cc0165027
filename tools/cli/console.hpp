// Standard output and standard error, and the progress bar that shares a terminal with them. Any thread may
// call these.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "src/write/output.hpp"
#include "tools/cli/visible.hpp"

namespace taut::cli {

// Standard output cannot be written. It ends the program, not only the work on one file.
class OutputError : public std::system_error {
 public:
  explicit OutputError(int cause)
      : std::system_error(cause, std::generic_category(), "cannot write the output") {}
};

// Buffered. These throw OutputError.
void write_output(std::string_view text);
void flush_output();
// As `write_output`, for what came from the user: a terminal gets its control characters made visible.
void write_text(std::string_view text);
// The same for text that comes in pieces, which may split a character.
void write_text(const std::function<void(const detail::Drain&)>& produce);

// Follows all the output so far. What came from the user must have been through `visible`.
void write_error(std::string_view text);

// Whether standard error is a terminal, and so gets excerpts and the progress bar.
bool is_interactive();

// The bar appears once the program has run for half a second, and gives way to any other text.
namespace progress {
// Announces bytes that will be read. With none announced, the bar only counts.
void expect(std::uint64_t bytes);
void advance(std::uint64_t bytes);
}  // namespace progress

}  // namespace taut::cli
