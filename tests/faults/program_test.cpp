// strace fails each system call that the program makes on a file, in turn.
#include <sys/stat.h>
#include <sys/xattr.h>

#include <array>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "tests/cli/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

using Arguments = std::vector<std::string>;

// It takes several reads and several writes.
const std::string content = "<a>" + numbered("<b c='@'>é</b>", 5000) + "</a>";
// Its report is too long to be kept in memory.
const std::string with_references = "<!DOCTYPE a SYSTEM 's'><a>" + repeated("&u;", 1000) + "</a>";

struct Traced : Outcome {
  std::string trace;
  // The content, mode and extended attribute of each file that is left.
  std::string files;
};

std::string describe_files(const std::string& folder) {
  std::string all;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::array<char, 16> note{};
    getxattr(entry.path().c_str(), "user.note", note.data(), note.size() - 1);
    all += contents_of(entry) + std::to_string(static_cast<int>(entry.status().permissions())) + note.data();
  }
  return all;
}

Traced run_traced(const Arguments& command, const std::string& text, const std::string& expression) {
  const TemporaryFolder folder;
  const std::string file = folder.write("input/a.xml", text);
  chmod(file.c_str(), 0640);
  setxattr(file.c_str(), "user.note", "kept", 4, 0);
  Arguments arguments{"-o", "trace", "-e", expression, TAUT_PROGRAM};
  arguments.insert(arguments.end(), command.begin(), command.end());
  // The elements of a braced list are evaluated in order.
  return {run(arguments, {.folder = folder.path(), .program = "strace"}),
          contents_of(folder.path() + "/trace"), describe_files(folder.path() + "/input")};
}

struct SystemCall {
  std::string name;
  // Among those of its name, from 1.
  int ordinal;
};

// Those before the input is first named belong to the loader.
std::vector<SystemCall> calls_in(const std::string& trace) {
  std::vector<SystemCall> calls;
  std::map<std::string, int> counts;
  std::istringstream lines(trace);
  for (std::string line; std::getline(lines, line);) {
    const std::string name = line.substr(0, line.find('('));
    if (name == line || name == "execve" || name == "mmap") continue;
    ++counts[name];
    if (!calls.empty() || line.find("\"input") != std::string::npos) calls.push_back({name, counts[name]});
  }
  return calls;
}

void check_each_call(const Arguments& command, const std::string& text = content) {
  const std::string tracing = "trace=%file,%desc";
  const std::string untouched = run_traced({"--version"}, text, tracing).files;
  const Traced expected = run_traced(command, text, tracing);
  CAPTURE(command, expected.err);
  REQUIRE(expected.status == 0);
  const std::vector<SystemCall> calls = calls_in(expected.trace);
  CHECK(calls.size() >= 5);
  for (const auto& [name, ordinal] : calls) {
    for (const std::string from_then_on : {"", "+"}) {
      const std::string fault =
          "inject=" + name + ":error=EIO:when=" + std::to_string(ordinal) + from_then_on;
      const Traced found = run_traced(command, text, fault);
      CAPTURE(fault, found.err);
      REQUIRE(found.trace.find("(INJECTED)") != std::string::npos);
      // A call that only gives a hint or tidies up may fail unnoticed, if the result is whole.
      if (found.status == 0 && name != "read" && name != "write") {
        CHECK((found.out == expected.out));
        CHECK((found.files == expected.files));
        continue;
      }
      CHECK(found.status == 2);
      CHECK((found.files == untouched));
      if (from_then_on.empty()) CHECK(found.err.find("Input/output error") != std::string::npos);
    }
  }
}

}  // namespace

TEST_CASE("a failure of any call on a file gives status 2 and its cause, and changes no file") {
  check_each_call({"check", "input"});
  check_each_call({"check", "--json", "input/a.xml"}, with_references);
  check_each_call({"print", "input/a.xml"});
  check_each_call({"c14n", "input/a.xml"});
  check_each_call({"format", "input/a.xml"});
  check_each_call({"format", "--in-place", "input/a.xml"});
  check_each_call({"query", "//@c", "input/a.xml"});
  check_each_call({"query", "--each", "b", "@c", "input/a.xml"});
}

}  // namespace taut::test
