// Comments, processing instructions, CDATA sections and namespace declarations, and their checks.
#include "src/write/markup.hpp"

#include <algorithm>
#include <utility>

#include "src/scan/names.hpp"
#include "src/support/white_space.hpp"
#include "taut/write.hpp"

namespace taut::detail {
namespace {

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// [17] PITarget ::= Name - (('X' | 'x') ('M' | 'm') ('L' | 'l'))
bool is_reserved_target(std::string_view target) {
  return std::ranges::equal(target, std::string_view("xml"),
                            [](char byte, char lower) { return (byte | ('a' - 'A')) == lower; });
}

}  // namespace

char* Markup::word(char* out, std::string_view before, std::string_view text) {
  return put(put(output_.room(out, text.size()), before), text);
}

std::string_view Markup::checked(Value value) const {
  const std::string_view text = store_.view(value);
  if (store_.edited && value.form() == Value::pooled) require_legal(text);
  return text;
}

char* Markup::name(char* out, std::string_view before, const Spelling* prefix, std::string_view local) {
  if (prefix->text.empty()) return word(out, before, local);
  return word(word(out, before, prefix->text), ":", local);
}

char* Markup::namespace_declaration(char* out, const Spelling* prefix) {
  const std::string_view uri = prefix->uri->text;
  if (store_.edited) require_legal(uri);
  const std::uint64_t start = output_.written(out);
  out = put(word(out, prefix->text.empty() ? " xmlns" : " xmlns:", prefix->text), "=\"");
  out = put(escape_unpadded<EscapeContext::attribute>(output_, out, uri), "\"");
  if (std::exchange(prefix->uri->was_declared, true)) {
    repeated_.add(output_.written(out) - start);
    repeated_.check(store_.input_length(), [] { return Location{}; });
  }
  return out;
}

// A section cannot hold its own end, and a parser would turn a carriage return into a line feed.
char* Markup::cdata(char* out, const LeafRecord& node) {
  const std::string_view data = checked(node.value);
  out = output_.append(out, "<![CDATA[");
  std::size_t written = 0;
  for (std::size_t at = 0; node.value.form() == Value::pooled && at < data.size(); ++at) {
    const bool is_return = data[at] == '\r';
    if (!is_return && (data[at] != '>' || !data.substr(0, at).ends_with("]]"))) continue;
    out = output_.append(out, data.substr(written, at - written));
    out = output_.append(out, is_return ? "]]>&#xD;<![CDATA[" : "]]><![CDATA[>");
    written = at + 1;
  }
  return output_.append(output_.append(out, data.substr(written)), "]]>");
}

char* Markup::comment(char* out, const LeafRecord& node) {
  const std::string_view data = checked(node.value);
  if (node.value.form() == Value::pooled) {
    if (holds(data, "--") || data.ends_with('-')) throw WriteError("a comment holds -- or ends with -");
    if (holds(data, "\r")) throw WriteError("a comment holds a carriage return, which parsing would change");
  }
  return put(output_.append(put(output_.room(out), "<!--"), data), "-->");
}

char* Markup::processing_instruction(char* out, const LeafRecord& node) {
  const std::string_view target = store_.names[node.tag.name()].qualified;
  const std::string_view data = checked(node.value);
  if (name_form(target) != NameForm::ncname || is_reserved_target(target)) {
    throw WriteError("a processing instruction's target is xml or holds a colon");
  }
  if (holds(data, "?>")) throw WriteError("a processing instruction's data holds ?>");
  if (holds(data, "\r") || (!data.empty() && is_space(data.front()))) {
    throw WriteError(
        "a processing instruction's data starts with white space or holds a carriage return, which parsing "
        "would change");
  }
  out = word(out, "<?", target);
  if (!data.empty()) out = output_.append(put(out, " "), data);
  return put(out, "?>");
}

}  // namespace taut::detail
