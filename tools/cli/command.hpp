// What a command is. To add one, give it a file NAME_command.cpp, declare its factory here, list it in
// main.cpp, and describe it in docs/command-line.md, taut.1 and completion/.
#pragma once

#include <memory>

#include "taut/options.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/status.hpp"

namespace taut::cli {

class Command {
 public:
  virtual ~Command() = default;

  // Binds the command's own arguments to its members. The encoding and the limits are added for it.
  virtual void declare(Arguments& arguments) = 0;
  // Most commands return `for_each_input(...)`. Any exception that escapes is reported with status 2.
  virtual Status run(const ParseOptions& options) = 0;
};

std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_print_command();
std::unique_ptr<Command> make_format_command();
std::unique_ptr<Command> make_c14n_command();
std::unique_ptr<Command> make_query_command();

}  // namespace taut::cli
