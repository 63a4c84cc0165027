// The grammar of expressions, their errors, and the nesting limit.
#include "tests/support/small_stack.hpp"
#include "tests/support/texts.hpp"
#include "tests/xpath/helpers.hpp"

namespace taut::test {

TEST_CASE("what a name or a star means depends on its neighbours") {
  check_all("<div><div>6</div><mod>4</mod><or>1</or><text>t</text><a-b>9</a-b><é>2</é></div>",
            {{"div/div div div/mod", "1.5"},
             {"div/div mod div/mod", "2"},
             {"*/* * */*", "36"},
             {"div/or or div/and", "true"},
             {"div/text", "text"},
             {"div/text/text ( )", "'t'"},
             {"div/a-b", "a-b"},
             {"div/div -div/mod", "2"},
             {"child :: div / child::é", "é"},
             {"\n count\t(\r//* ) ", "7"},
             {"1or 0", "true"},
             {".5+1.", "1.5"},
             {"\"'\"", "'"},
             {"/ | /", "/"}});
}

TEST_CASE("operators have their precedence and group from the left") {
  check_all("<a/>", {{"1 + 2 * 3", "7"},
                     {"1 * 2 + 3 * 4", "14"},
                     {"(1 + 2) * 3", "9"},
                     {"8 - 3 - 2", "3"},
                     {"8 - (3 - 2)", "7"},
                     {"8 div 4 div 2", "1"},
                     {"3 > 2 > 1", "false"},
                     {"1 < 2 = 2 > 1", "true"},
                     {"1 or 0 and 0", "true"},
                     {"(1 or 0) and 0", "false"},
                     {"--'2'", "2"},
                     {"---2 - -2", "0"}});
}

TEST_CASE("a faulty expression gives a code and a position") {
  for (const Expected& row :
       std::initializer_list<Expected>{{"", "xpath/invalid-syntax at 0"},
                                       {"a/", "xpath/invalid-syntax at 2"},
                                       {"a[1", "xpath/invalid-syntax at 3"},
                                       {"a[]", "xpath/invalid-syntax at 2"},
                                       {"a b", "xpath/invalid-syntax at 2"},
                                       {"a)", "xpath/invalid-syntax at 1"},
                                       {".[1]", "xpath/invalid-syntax at 1"},
                                       {"a/(b)", "xpath/invalid-syntax at 2"},
                                       {"a/count(b)", "xpath/invalid-syntax at 2"},
                                       {"text('a')", "xpath/invalid-syntax at 5"},
                                       {"concat(1,)", "xpath/invalid-syntax at 9"},
                                       {"+1", "xpath/invalid-syntax at 0"},
                                       {"a = 'b", "xpath/invalid-token at 4"},
                                       {"a == b", "xpath/invalid-token at 2"},
                                       {"1e3", "xpath/invalid-token at 0"},
                                       {"$ a", "xpath/invalid-token at 0"},
                                       {"é#", "xpath/invalid-token at 2"},
                                       {"a\xFF", "xpath/invalid-token at 1"},
                                       {"'\xC3'", "xpath/invalid-token at 0"},
                                       {"*:a", "xpath/invalid-token at 1"},
                                       {"a/up::b", "xpath/unknown-axis at 2"},
                                       {"1 + lower-case(.)", "xpath/unknown-function at 4"},
                                       {"count()", "xpath/argument-count at 0"},
                                       {"true(1)", "xpath/argument-count at 0"},
                                       {"concat('a')", "xpath/argument-count at 0"},
                                       {"//p:a", "xpath/undeclared-prefix at 2"},
                                       {"@p:*", "xpath/undeclared-prefix at 1"},
                                       {"$p:v", "xpath/undeclared-prefix at 1"},
                                       {"count(@a = 1)", "xpath/not-a-node-set at 6"},
                                       {"a | 1", "xpath/not-a-node-set at 4"},
                                       {"'a'/b", "xpath/not-a-node-set at 0"},
                                       {"1[1]", "xpath/not-a-node-set at 0"}}) {
    INFO(row.expression);
    CHECK(error_of([&] { XPath{row.expression}; }) == row.shown);
  }
  CHECK(error_of([] { XPath{std::string_view("a\0b", 3)}; }) == "xpath/invalid-token at 1");
}

TEST_CASE("a damaged expression is evaluated, or refused at a place inside it") {
  const Document document = parse_xml("<a n='1' xml:id='é'>x<b>2</b><!--c--></a>");
  const std::string whole =
      "sum(//b[. >= -.5][last()] | id('é')/@*) div count(child::node()/..) = \"2\" or not($v)";
  int evaluated = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::vector<std::string> damaged{whole.substr(0, at), whole.substr(at), std::string(whole).erase(at, 1)};
    for (const char byte : std::string_view("()[]/.*'@:$, 1a\xF0"))
      damaged.push_back(std::string(whole).replace(at, 1, 1, byte));
    for (const std::string& text : damaged) {
      try {
        XPath(text).evaluate(document.node(), {.variables = {{"v", document.root()}}});
        ++evaluated;
      } catch (const XPathError& error) {
        CHECK(error.offset() <= text.size());
      }
    }
  }
  CHECK(evaluated > 100);
}

TEST_CASE("an error's column counts characters") {
  try {
    const XPath xpath("a\r\n/éé/ ]");
    FAIL("no error");
  } catch (const XPathError& error) {
    CHECK(error.location() == Location{10, 2, 6});
  }
}

TEST_CASE("nesting may reach the limit and not pass it") {
  const Document document = parse_xml(repeated("<a>", 200) + repeated("</a>", 200));
  const auto [open, core, close] =
      GENERATE(table<std::string, std::string, std::string>({{"(", "1", ")"},
                                                             {"a[", "1", "]"},
                                                             {"a[1][", "1", "]"},
                                                             {"ancestor-or-self::node()[", "1", "]"},
                                                             {"not(", "1", ")"},
                                                             {"translate(", "'a'", ", 'a', 'a')"},
                                                             {"concat('', ", "'a'", ")"},
                                                             {"", "1", " = 1"}}));
  const auto nested = [&, open = open, core = core, close = close](std::size_t levels) {
    return repeated(open, levels) + core + repeated(close, levels);
  };
  CAPTURE(open, close);
  on_small_stack([&] {
    CHECK(XPath(nested(XPath::max_nesting)).boolean(document.node()));
    CHECK(error_of([&] { XPath{nested(XPath::max_nesting + 1)}; }).starts_with("xpath/nesting-limit"));
    CHECK(error_of([&] { XPath{nested(100'000)}; }).starts_with("xpath/nesting-limit"));
  });
}

TEST_CASE("the parser's stack is bounded when every operator waits at every level") {
  const std::string level = "1 or 1 and 1 = 1 < 1 + 1 * -a | $v/a/a[";
  on_small_stack(
      [&] { CHECK(error_of([&] { XPath{repeated(level, 1000)}; }).starts_with("xpath/nesting-limit")); });
}

TEST_CASE("a long run of one operator is not nesting") {
  const Document document = parse_xml("<a/>");
  constexpr std::size_t count = 20'000;
  const auto value = [&](const char* first, const char* more, const char* last = "") {
    return show(XPath(first + repeated(more, count) + last).evaluate(document.node()));
  };
  on_small_stack([&] {
    CHECK(value("0", " + 1") == "20000");
    CHECK(value("0", " or 0") == "false");
    CHECK(value("1", " and 1") == "true");
    CHECK(value("a", " | a") == "a");
    CHECK(value("a", "/../a") == "a");
    CHECK(value("a", "[1]") == "a");
    CHECK(value("(a)", "[1]") == "a");
    CHECK(value("-", "-", "1") == "-1");
    CHECK(value("string-length(concat(''", ", 'a'", "))") == "20000");
  });
}

}  // namespace taut::test
