// The docs, the man page and the completions name every command and flag that the program's help does.
#include <regex>
#include <set>

#include "tests/cli/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

using namespace taut::test;

namespace {

using Words = std::set<std::string>;

const std::string source = TAUT_SOURCE_DIR;

Words matches(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

Words flags_in(const std::string& text) {
  return matches(text, R"((?:^|[^\w-])(--[a-z][a-z-]*|-\w)(?![\w-]))");
}

Words commands() { return matches(run({"--help"}).out, R"(\n  ([a-z]\w+)  )"); }

Words flags_of(const std::string& command) {
  Words flags;
  for (const std::string& names :
       matches(run({command, "--help"}).out, R"(\n +(-[-\w, ]*?)(?:  | [A-Z]|\n| prefix))")) {
    flags.merge(flags_in(names));
  }
  return flags;
}

Words completions(const std::string& words, int position) {
  const std::string script = "source \"$0\"; COMP_WORDS=(" + words +
                             "); COMP_CWORD=" + std::to_string(position) +
                             "; _taut; echo \"${COMPREPLY[@]}\"";
  return matches(run({"-c", script, source + "/tools/cli/completion/taut.bash"}, {.program = "bash"}).out,
                 R"((\S+))");
}

}  // namespace

TEST_CASE("The docs, the man page and zsh's completion cover every command and flag") {
  const auto [file, heading] = GENERATE(table<std::string, std::string>({
      {"docs/command-line.md", "\n## "},
      {"tools/cli/taut.1", "\n.SS "},
      {"tools/cli/completion/_taut", "\n    '"},
  }));
  std::string text = contents_of(source + '/' + file);
  text =
      std::regex_replace(std::regex_replace(text, std::regex(R"(\\f[BIR])"), ""), std::regex(R"(\\-)"), "-");
  CAPTURE(file);
  REQUIRE(commands().size() >= 5);
  Words flags{"--version"};
  for (const std::string& command : commands()) {
    CAPTURE(command);
    CHECK(text.find(heading + command) != std::string::npos);
    flags.merge(flags_of(command));
  }
  const Words described = flags_in(text);
  for (const std::string& flag : flags) {
    CAPTURE(flag);
    CHECK(described.contains(flag));
  }
  for (const std::string& flag : described) {
    CAPTURE(flag);
    CHECK((flags.contains(flag) || !flag.starts_with("--")));
  }
}

TEST_CASE("bash completes exactly the commands and their flags") {
  Words first_words = commands();
  first_words.insert({"--help", "--version"});
  CHECK(completions("taut ''", 1) == first_words);
  for (const std::string& command : commands())
    CHECK(completions("taut " + command + " -", 2) == flags_of(command));
}
