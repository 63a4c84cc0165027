// Runs the taut program as a user would.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace taut::test {

// Sanitizers reserve terabytes of address space.
inline constexpr bool can_cap_memory = std::string_view(TAUT_SANITIZERS).empty();

struct Outcome {
  // The exit status, or 128 plus the signal that ended the program.
  int status = 0;
  std::string out;
  std::string err;
};

struct Launch {
  // Goes through a pipe.
  std::string input{};
  // If given, writes standard input to the descriptor instead.
  std::function<void(int descriptor)> feed{};
  // Makes standard error a terminal.
  bool terminal = false;
  // Where the program starts.
  std::string folder{};
  // Runs in the new process, just before it becomes the program.
  std::function<void()> prepare{};
  std::string program = TAUT_PROGRAM;
};

Outcome run(const std::vector<std::string>& arguments, const Launch& launch = {});

// Returns false once the reader has gone.
bool write_all(int descriptor, std::string_view text);

}  // namespace taut::test
