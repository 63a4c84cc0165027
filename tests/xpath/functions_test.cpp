// The core functions, conversions and comparisons.
#include "tests/support/texts.hpp"
#include "tests/xpath/helpers.hpp"

namespace taut::test {

TEST_CASE("string functions count code points") {
  check_all("<w> ña🌱ü \n x </w>", {{"string-length()", "10"},
                                    {"substring(w, 3, 2)", "a🌱"},
                                    {"normalize-space()", "ña🌱ü x"},
                                    {"translate('ña🌱üñ', 'ñ🌱ñü', 'n🌳x')", "na🌳n"},
                                    {"translate('--aaña--', 'abca-', 'ABC')", "AAñA"},
                                    {"concat('a', 1, true(), /x)", "a1true"},
                                    {"starts-with(w, ' ñ')", "true"},
                                    {"starts-with('', 'a')", "false"},
                                    {"contains(w, '🌱ü')", "true"},
                                    {"contains('', '')", "true"},
                                    {"substring-before('a/b/c', '/')", "a"},
                                    {"substring-after('a/b/c', '/')", "b/c"},
                                    {"substring-after('abc', '')", "abc"},
                                    {"substring-before('abc', 'x')", ""},
                                    {"normalize-space(' ')", ""},
                                    {"name(/x)", ""},
                                    {"name()", ""}});
  const std::string part = repeated("a", 40) + "b";
  CHECK(XPath("substring-after('aaaa" + part + "c', '" + part + "')").string({}) == "c");
}

TEST_CASE("substring rounds its bounds, and NaN selects nothing") {
  check_all("<a/>", {{"substring('abcde', 1.5, 2.6)", "bcd"},
                     {"substring('abcde', 0, 3)", "ab"},
                     {"substring('abcde', 0 div 0, 3)", ""},
                     {"substring('abcde', 1, 0 div 0)", ""},
                     {"substring('abcde', -9, 1 div 0)", "abcde"},
                     {"substring('abcde', -1 div 0, 1 div 0)", ""},
                     {"substring('abcde', -1 div 0)", "abcde"},
                     {"substring('abcde', 9)", ""},
                     {"substring('abcde', 2, -1)", ""}});
}

TEST_CASE("numbers are written in full, with no exponent") {
  check_all("<a/>", {{"1000000000000 * 1000000000", "1000000000000000000000"},
                     {"1 div 100000000", "0.00000001"},
                     {"0.1 + 0.2", "0.30000000000000004"},
                     {"-0", "0"},
                     {"1 div -0", "-Infinity"},
                     {"0 div 0", "NaN"},
                     {"2.50", "2.5"}});
  const std::string smallest = "-0." + repeated("0", 323) + "5";
  CHECK(XPath(smallest).string({}) == smallest);
  CHECK(XPath("1" + repeated("0", 400)).string({}) == "Infinity");
  CHECK(XPath("0." + repeated("0", 400) + "1").string({}) == "0");
}

TEST_CASE("only XPath's own numerals convert to numbers") {
  check_all("<a/>", {{"number(' -1.5\n')", "-1.5"},
                     {"number('.5')", "0.5"},
                     {"number('05.')", "5"},
                     {"number(true())", "1"},
                     {"number('12345678901234567890')", "12345678901234567168"},
                     {"1 div number('-0')", "-Infinity"}});
  for (const char* text :
       {"", " ", "-", ".", "+1", "--1", "- 1", "1e3", "0x1", "1,5", "1 1", "1.2.3", "inf", "nan", "/"}) {
    INFO(text);
    CHECK(XPathValue(XPathValue(text).number()).string() == "NaN");
  }
}

TEST_CASE("arithmetic follows IEEE 754") {
  check_all("<r><n>1</n><n>2.5</n></r>", {{"round(2.5)", "3"},
                                          {"round(-2.5)", "-2"},
                                          {"1 div round(-0.2)", "-Infinity"},
                                          {"round(0.49999999999999994)", "0"},
                                          {"round(4503599627370497)", "4503599627370497"},
                                          {"round(1 div 0)", "Infinity"},
                                          {"round(0 div 0)", "NaN"},
                                          {"floor(-1.5)", "-2"},
                                          {"ceiling(-1.5)", "-1"},
                                          {"7 mod -2", "1"},
                                          {"-7 mod 2", "-1"},
                                          {"7.5 mod 2", "1.5"},
                                          {"7 mod 0", "NaN"},
                                          {"sum(//n)", "3.5"},
                                          {"sum(//x)", "0"},
                                          {"boolean(0 div 0)", "false"},
                                          {"boolean('0')", "true"},
                                          {"not(//x)", "true"},
                                          {"false()", "false"}});
}

TEST_CASE("a comparison with a node-set holds if it holds for some node") {
  const Document document = parse_xml("<r><a>1</a><a>2.0</a><b>2</b><c>x</c></r>");
  for (const Expected& row : std::initializer_list<Expected>{
           {"%a = 2", "true"},        {"%a = '2'", "false"},    {"%a != 1", "true"},
           {"%b != 2", "false"},      {"%b != '2'", "false"},   {"%a = %b", "false"},
           {"%a >= %b", "true"},      {"%a > %b", "false"},     {"%b > %a", "true"},
           {"%a != %a", "true"},      {"%b != %b", "false"},    {"%x = %x", "false"},
           {"%x != %a", "false"},     {"%x != ''", "false"},    {"%x = false()", "true"},
           {"%a > false()", "true"},  {"1 < %a", "true"},       {"'2' < %a", "false"},
           {"%c != 1", "true"},       {"%c <= %c", "false"},    {"%a = 0 div 0", "false"},
           {"%a != 0 div 0", "true"}, {"'a' = true()", "true"}, {"'1.0' = 1", "true"},
           {"'1.0' = '1'", "false"},  {"'2' < '10'", "true"}}) {
    // An absolute path in a predicate is evaluated once and compared in another way.
    for (const std::string start : {"", "./self::*/", "/r/"}) {
      std::string comparison;
      for (const char each : std::string_view(row.expression))
        comparison += each == '%' ? start : std::string(1, each);
      INFO(comparison);
      CHECK(XPath("boolean(/r[(" + comparison + ") and .])").string(document.node()) == row.shown);
      CHECK(XPath(comparison).string(document.root()) == row.shown);
    }
  }
}

TEST_CASE("lang() matches the nearest language and its sublanguages") {
  check_all("<r><a xml:lang='en-GB' n='1'><b/><c xml:lang='eng'/><d xml:lang=''/></a></r>",
            {{"//*[lang('EN')]", "a b"},
             {"//*[lang('en-gb')]", "a b"},
             {"//*[lang('en-')]", ""},
             {"//@n[lang('en')]", "@n"}});
}

}  // namespace taut::test
