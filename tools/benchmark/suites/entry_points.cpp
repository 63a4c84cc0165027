// The other ways to call the two parsers, like for like.
#include "taut/parse.hpp"
#include "tools/benchmark/parse_tables.hpp"

namespace bench {
namespace {

void add_owned_string_row(Suite& suite, const Input& input) {
  std::vector<std::string> copies;
  const auto copy = [&] { copies = input.documents; };
  const auto with_taut = [&] {
    for (std::string& text : copies) keep(taut::parse_xml(std::move(text)));
  };
  const auto with_pugixml = [&] {
    for (std::string& text : copies) {
      std::string owned = std::move(text);
      pugi::xml_document document;
      require(document.load_buffer_inplace(owned.data(), owned.size(), pugixml_same_tree));
    }
  };
  suite.time(input.name, input.bytes, {{"taut", with_taut, copy}, {"pugixml", with_pugixml, copy}});
}

void add_file_row(Suite& suite, const Input& input) {
  const auto with_taut = [&] {
    for (const auto& file : input.files) keep(taut::load_file(file));
  };
  const auto with_pugixml = [&] {
    for (const auto& file : input.files) {
      pugi::xml_document document;
      require(document.load_file(file.c_str(), pugixml_same_tree));
    }
  };
  suite.time(input.name, input.bytes, {{"taut", with_taut}, {"pugixml", with_pugixml}});
}

}  // namespace

void run_suite(Suite& suite) {
  const std::vector<Input> inputs = suite.inputs();
  suite.table("Without a copy", "`parse_xml(std::string&&)` against `load_buffer_inplace`, warm.");
  for (const Input& input : inputs) add_owned_string_row(suite, input);

  suite.table("From a file", "`load_file` against `load_file`, warm, with the file in the page cache.");
  for (const Input& input : inputs) add_file_row(suite, input);

  suite.table(
      "Against pugixml's default flags",
      "Warm. By default pugixml drops white space, comments and processing instructions, so it builds a "
      "smaller tree than taut does.");
  add_warm_rows(suite, inputs, {taut_text, pugixml_default});
}

}  // namespace bench
