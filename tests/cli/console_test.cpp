// What all commands share: usage errors, failing output, and the extras that a terminal gets.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "tests/cli/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/encode.hpp"
#include "tests/support/temporary_folder.hpp"

using namespace taut::test;
using namespace Catch::Matchers;

namespace {

const std::vector<std::vector<std::string>> writing_commands{
    {"check", "--json", "-"}, {"print", "-"}, {"format", "-"}, {"c14n", "-"}, {"query", "/", "-"}};

// What follows the error line, which must be the same for a file and a pipe.
std::string excerpt_of(const std::string& bytes, const std::string& command = "check") {
  const TemporaryFolder folder;
  const auto shown = [&](const std::string& file) {
    const std::string err = run({command, file}, {.input = bytes, .terminal = true}).err;
    return err.substr(err.find("]\n") + 2);
  };
  std::string excerpt = shown("-");
  CHECK(shown(folder.write("a.xml", bytes)) == excerpt);
  return excerpt;
}

}  // namespace

TEST_CASE("Help and the version go to standard output") {
  CHECK_THAT(run({"--version"}).out, Matches(R"(taut \d+\.\d+\.\d+\n)"));
  CHECK_THAT(run({"--help"}).out, ContainsSubstring("check"));
  CHECK(run({"check", "--help"}).status == 0);
}

TEST_CASE("Wrong usage gives status 2 and says so on standard error") {
  const std::vector<std::vector<std::string>> mistakes{
      {},
      {"chek"},
      {"--nothing"},
      {"check"},
      {"check", "--nothing", "-"},
      {"check", "--max-depth", "-1", "-"},
      {"check", "--max-depth", "1x", "-"},
      {"check", "--max-depth", "", "-"},
      {"check", "--max-input", "18446744073709551616", "-"},
      {"check", "--max-input", "17179869184G", "-"},
  };
  for (const auto& arguments : mistakes) {
    CAPTURE(arguments);
    const Outcome outcome = run(arguments, {.input = "<a/>"});
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, ContainsSubstring("--help"));
  }
}

TEST_CASE("A limit may end in K") {
  CHECK(run({"check", "--max-input=1K", "-"}, {.input = "<a/>" + std::string(1020, ' ')}).status == 0);
  CHECK(run({"check", "--max-input=1K", "-"}, {.input = "<a/>" + std::string(1021, ' ')}).status == 3);
}

TEST_CASE("A full disk is an I/O error") {
  const auto fill_disk = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
  const std::string text = "<a>" + std::string(GENERATE(1, 300'000), 'x') + "</a>";
  for (const auto& arguments : writing_commands) {
    CAPTURE(arguments);
    const Outcome outcome = run(arguments, {.input = text, .prepare = fill_disk});
    CHECK(outcome.status == 2);
    CHECK(outcome.err == "taut: error: cannot write the output: No space left on device\n");
  }
}

TEST_CASE("Standard input that cannot be read is an I/O error") {
  for (const auto& arguments : writing_commands) {
    CAPTURE(arguments);
    const Outcome outcome =
        run(arguments, {.prepare = [] { dup2(open("/dev/null", O_WRONLY), STDIN_FILENO); }});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, StartsWith("-: error: ") && EndsWith("[io/error]\n"));
  }
}

TEST_CASE("A closed pipe ends the program quietly") {
  const bool ignores_signal = GENERATE(false, true);
  const auto close_pipe = [&] {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) dup2(ends[1], STDOUT_FILENO);
    if (ignores_signal) std::signal(SIGPIPE, SIG_IGN);
  };
  for (const auto& arguments : writing_commands) {
    CAPTURE(arguments);
    const Outcome outcome = run(arguments, {.input = "<a>x</a>", .prepare = close_pipe});
    CHECK(outcome.status == (ignores_signal ? 2 : 128 + SIGPIPE));
    CHECK(outcome.err.empty());
  }
}

TEST_CASE("A terminal gets the line with a caret") {
  const std::string command = GENERATE("check", "print");
  CHECK(excerpt_of("<a>\r\n\t<b c='1' c='2'/>\r\n</a>", command) ==
        "     <b c='1' c='2'/>\n"
        "              ^\n");
  CHECK(excerpt_of("\uFEFF<a>", command) ==
        "    <a>\n"
        "       ^\n");
}

TEST_CASE("The caret is right after wide characters, in any encoding") {
  const std::string line = "<a>日本&x;</a>";
  const std::string expected = "    " + line + "\n           ^\n";
  CHECK(excerpt_of(line) == expected);
  CHECK(excerpt_of(encode("\uFEFF" + line, "UTF-16BE")) == expected);
  CHECK(excerpt_of(encode("<?xml version='1.0' encoding='Shift_JIS'?><!--表-->\n" + line, "Shift_JIS")) ==
        expected);
}

TEST_CASE("Of a long line, only the surroundings are shown") {
  const std::string filler(100'000, 'x');
  CHECK(excerpt_of("<a>" + filler + "&x;" + filler) == "    ..." + filler.substr(0, 45) + "&x;" +
                                                           filler.substr(0, 22) + "...\n" +
                                                           std::string(52, ' ') + "^\n");
}

TEST_CASE("Control characters in the line and the file name are made visible") {
  CHECK(excerpt_of("<a>\u009B\u202E\x1B[2J\xFF</a>") ==
        "    <a>\\u009B\\u202E\\x1B[2J\\xFF</a>\n"
        "                   ^\n");
  const TemporaryFolder folder;
  CHECK_THAT(run({"check", "é\x1B[2J\n"}, {.terminal = true, .folder = folder.path()}).err,
             StartsWith("é\\x1B[2J\\x0A: error: "));
}

TEST_CASE("Every command makes control characters visible to a terminal, and leaves them alone for a pipe") {
  const auto arguments = GENERATE(values<std::vector<std::string>>(
      {{"print", "-"}, {"format", "-"}, {"c14n", "-"}, {"query", "a", "-"}}));
  const std::string input = "<a>é\u009B2J\t\u202E\r\n.</a>";
  const auto share_terminal = [] { dup2(STDERR_FILENO, STDOUT_FILENO); };
  CHECK_THAT(run(arguments, {.input = input, .terminal = true, .prepare = share_terminal}).err,
             ContainsSubstring("é\\u009B2J\t\\u202E\n."));
  CHECK_THAT(run(arguments, {.input = input}).out, ContainsSubstring("é\u009B2J\t\u202E"));
}

TEST_CASE("Only a terminal gets a progress bar, and it is erased before an error") {
  const auto trickle = [](int descriptor) {
    write_all(descriptor, "<a>");
    // More than a pipe holds, so the program has started by the time that it is written.
    write_all(descriptor, std::string(1 << 20, '\n'));
    std::this_thread::sleep_for(std::chrono::milliseconds(700));
    write_all(descriptor, "<b>");
  };
  CHECK_THAT(run({"check", "-"}, {.feed = trickle, .terminal = true}).err,
             Matches(R"((\r\d MB read)+\r {9}\r-:\d+:4: error: .*\n.*\n.*\n)"));
  CHECK_THAT(run({"check", "-"}, {.feed = trickle}).err, Matches(R"(-:\d+:4: error: .*\n)"));
}
