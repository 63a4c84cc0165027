// The command line's syntax. CLI11 parses it, and stays in arguments.cpp because it is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tools/cli/status.hpp"

namespace CLI {
class App;
}

namespace taut::cli {

class Command;

// `names` is a list such as `-N,--namespace`, and `value` is what the help calls the option's value.
class Arguments {
 public:
  explicit Arguments(CLI::App& app) : app_(app) {}

  void flag(const char* names, bool& target, const char* help);
  // Digits, and perhaps K, M or G for a power of 1024.
  void number(const char* names, std::uint64_t largest, std::function<void(std::uint64_t)> set,
              const std::string& help);
  void text(const char* names, const char* value, std::string& target, const char* help);
  // One value each time that it is given.
  void repeated(const char* names, const char* value, std::vector<std::string>& target, const char* help);
  // Required, and taken in the order of these calls.
  void operand(const char* name, std::string& target, const char* help);
  void operands(const char* name, std::vector<std::string>& target, const char* help);
  // Forbids two options, both already declared, to be given together.
  void exclude(const char* first, const char* second);

 private:
  CLI::App& app_;
};

struct CommandEntry {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*make)();
};

// Runs the command that `argv` names, or prints the help, the version or what is wrong with `argv`.
Status dispatch(std::span<const CommandEntry> commands, int argc, const char* const* argv);

}  // namespace taut::cli
