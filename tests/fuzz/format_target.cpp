// Formatting has the parser's verdict, changes only white space between elements, and is idempotent.
#include <algorithm>

#include "taut/format.hpp"
#include "taut/parse.hpp"
#include "tests/fuzz/generator.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/transcript.hpp"

namespace taut::fuzz {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::string without_white_space(std::string text) {
  std::erase_if(text, [](char c) { return white_space.find(c) != std::string_view::npos; });
  return text;
}

bool may_be_indented(Node element) {
  const auto is_character_data = [](Node node) {
    return node.kind() == NodeKind::cdata ||
           (node.kind() == NodeKind::text &&
            node.value().find_first_not_of(white_space) != std::string::npos);
  };
  const Node parent = element.template_content() ? element.template_content() : element;
  return element.attribute("xml:space").value() != "preserve" &&
         std::ranges::any_of(parent.children(), &Node::is_element) &&
         std::ranges::none_of(parent.children(), is_character_data);
}

// All that formatting must keep.
std::string content_of(const Document& document) {
  for (std::vector<Node> pending{document.root()}; !pending.empty();) {
    const Node element = pending.back();
    pending.pop_back();
    if (!may_be_indented(element)) continue;
    for (const Node child : (element.template_content() ? element.template_content() : element).children()) {
      if (child.kind() == NodeKind::text) child.erase();
      if (child.is_element()) pending.push_back(child);
    }
  }
  std::string content = test::dump(document).append(document.doctype().internal_subset());
  for (const SkippedEntity& entity : document.skipped_entities()) content.append(" &").append(entity.name);
  return content;
}

}  // namespace

std::string make_input(Dice& dice) { return generate_bytes(dice); }

void check(std::string_view input, Dice& dice) {
  using test::Transcript;
  const ParseOptions options = random_options(dice);
  const auto indent = static_cast<unsigned>(dice.below(5));
  std::string label;
  const std::string expected = Transcript::outcome([&] {
    const Document document = load_bytes(input, options);
    label = document.declaration().value_or(Declaration()).encoding;
    return content_of(document);
  });
  const bool is_utf8 = (label.empty() || label == "UTF-8") && try_utf16(input).has_value();
  std::optional<std::string> formatted;
  try {
    const std::string found = Transcript::outcome([&] {
      formatted = format_xml(input, indent, options);
      return content_of(load_bytes(*formatted, options));
    });
    require_same(found, expected, "formatting keeps the verdict and the content");
  } catch (const WriteError&) {
    require(!is_utf8, "UTF-8 can be written");
  }
  if (!formatted) return;
  require_same(format_xml(*formatted, indent, options), *formatted, "formatting again changes nothing");
  if (!is_utf8) return;
  require_same(without_white_space(*formatted), without_white_space(std::string(input)),
               "formatting changes only white space");
}

}  // namespace taut::fuzz
