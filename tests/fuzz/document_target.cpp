// Any bytes: every entry point gives one result, places are right, and a failed allocation leaks nothing.
#include <cstring>
#include <sstream>

#include "taut/xml.hpp"
#include "tests/fuzz/generator.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/metered_memory.hpp"
#include "tests/support/outcome.hpp"

namespace taut::fuzz {
namespace {

using test::outcome;

void check_location(std::string_view text, Location found) {
  require(found.offset <= text.size(), "a place is inside the input");
  Location counted{.offset = found.offset};
  for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < found.offset; ++at) {
    if (text[at] == '\r' || text[at] == '\n') {
      counted.line += text[at] == '\n' && at != 0 && text[at - 1] == '\r' ? 0 : 1;
      counted.column = 1;
    } else if ((text[at] & 0xC0) != 0x80) {
      ++counted.column;
    }
  }
  require(found == counted, "the line and column are those of the offset");
}

void check_bytes_calls(std::string_view bytes, ParseOptions options, Dice& dice) {
  if (dice.one_in(16))
    options.encoding = dice.pick({"utf8", "UTF-16", "latin1", "EUC-KR", "UTF-7", "nothing"});
  const std::string expected = outcome([&] { return load_bytes(bytes, options).clone(); });
  std::istringstream stream{std::string(bytes)};
  test::MeteredMemory memory;
  options.memory = &memory;
  require_same(outcome([&] { return load_stream(stream, options); }), expected,
               "a stream gives what bytes do");
  memory.fail_after(dice.below(memory.allocations() + 1), dice.one_in(2));
  try {
    require_same(outcome([&] { return load_bytes(bytes, options); }), expected,
                 "a clone equals its original");
  } catch (const std::bad_alloc&) {
    require(memory.has_failed(), "only a failed allocation throws bad_alloc");
  }
  require(memory.held() == 0, "all memory is given back");
}

// The dump of the tree, or the code of the error.
std::string check_text(std::string_view text, const ParseOptions& options) {
  try {
    const Document document = parse_xml(text, options);
    for (const Node node : nodes_of(document.node())) {
      if (!node.is_element()) continue;
      check_location(text, node.location().value());
      require(std::strchr("<&", text.at(node.location()->offset)) != nullptr, "an element is at its markup");
    }
    return test::dump(document);
  } catch (const ParseError& error) {
    check_location(text, error.location());
    return std::string(error.code());
  } catch (const LimitError& error) {
    check_location(text, error.location());
    require(error.measured() > error.limit(), "a limit was passed");
    return std::string(error.code());
  }
}

void check_utf16(std::string_view bytes, const std::string& expected, const ParseOptions& options) {
  std::optional<std::u16string> units = try_utf16(bytes);
  const bool is_same_text = units.has_value();
  if (!is_same_text) {
    units.emplace(bytes.size() / 2, u'\0');
    bytes.copy(reinterpret_cast<char*>(units->data()), units->size() * 2);
  }
  const std::string found = test::verdict(*units, options);
  // Limits count other units.
  if (!is_same_text || expected.starts_with("limit/")) return;
  require_same(found.starts_with("xml/") ? found.substr(0, found.find('@')) : found, expected,
               "16-bit text gives what UTF-8 does");
}

}  // namespace

std::string make_input(Dice& dice) { return generate_bytes(dice); }

void check(std::string_view input, Dice& dice) {
  const ParseOptions options = random_options(dice);
  if (dice.one_in(2)) return check_bytes_calls(input, options, dice);
  const std::string expected = check_text(input, options);
  check_utf16(input, expected, options);
  if (expected.starts_with("limit/")) return;
  const Document document = parse_from_string(input, "text/xml", options);
  if (expected.starts_with("xml/")) {
    require(document.root().name() == "parsererror" && !to_string(document).empty(),
            "an error can be written");
  } else {
    require_same(test::dump(document), expected, "parse_from_string gives what parse_xml does");
  }
}

}  // namespace taut::fuzz
