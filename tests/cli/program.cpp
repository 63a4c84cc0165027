// Starts a process with pipes or a terminal, and collects what it writes.
#include "tests/cli/program.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace taut::test {
namespace {

struct Channel {
  int reader;
  int writer;
};

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

Channel make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  return {ends[0], ends[1]};
}

Channel make_terminal() {
  const int screen = checked(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  checked(grantpt(screen));
  checked(unlockpt(screen));
  const int device = checked(open(ptsname(screen), O_RDWR | O_NOCTTY | O_CLOEXEC));
  termios settings{};
  checked(tcgetattr(device, &settings));
  cfmakeraw(&settings);
  checked(tcsetattr(device, TCSANOW, &settings));
  return {screen, device};
}

std::string drain(int descriptor) {
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(descriptor, buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  close(descriptor);
  return text;
}

}  // namespace

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

Outcome run(const std::vector<std::string>& arguments, const Launch& launch) {
  std::vector<const char*> argv{launch.program.c_str()};
  for (const std::string& argument : arguments) argv.push_back(argument.c_str());
  argv.push_back(nullptr);
  const Channel in = make_pipe();
  const Channel out = make_pipe();
  const Channel err = launch.terminal ? make_terminal() : make_pipe();
  std::signal(SIGPIPE, SIG_IGN);

  const pid_t child = checked(fork());
  if (child == 0) {
    dup2(in.reader, STDIN_FILENO);
    dup2(out.writer, STDOUT_FILENO);
    dup2(err.writer, STDERR_FILENO);
    std::signal(SIGPIPE, SIG_DFL);
    if (launch.prepare) launch.prepare();
    if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) {
      execvp(argv[0], const_cast<char* const*>(argv.data()));
    }
    _exit(127);
  }
  for (const int descriptor : {in.reader, out.writer, err.writer}) close(descriptor);

  Outcome outcome;
  {
    const std::jthread feeder([&] {
      launch.feed ? launch.feed(in.writer) : static_cast<void>(write_all(in.writer, launch.input));
      close(in.writer);
    });
    const std::jthread error_reader([&] { outcome.err = drain(err.reader); });
    outcome.out = drain(out.reader);
  }
  int status = 0;
  checked(waitpid(child, &status, 0));
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return outcome;
}

}  // namespace taut::test
