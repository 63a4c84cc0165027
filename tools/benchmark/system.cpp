// Files and child processes, on POSIX.
#include "tools/benchmark/system.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace bench {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

File opened(std::FILE* file) {
  if (file == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot open a command's output");
  return File(file);
}

void run_into(const File& output, const std::vector<std::string>& arguments) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);

  int status = 0;
  if (waitpid(child, &status, 0) != child || status != 0) throw std::runtime_error(arguments[0] + " failed");
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw std::runtime_error("cannot read " + path.string());
  }
  return bytes;
}

void run_command(const std::vector<std::string>& arguments) {
  run_into(opened(std::fopen("/dev/null", "w")), arguments);
}

std::string output_of(const std::vector<std::string>& arguments) {
  const File output = opened(std::tmpfile());
  run_into(output, arguments);
  std::fseek(output.get(), 0, SEEK_SET);
  std::string text;
  for (int byte = 0; (byte = std::fgetc(output.get())) != EOF;) text += static_cast<char>(byte);
  return text;
}

}  // namespace bench
