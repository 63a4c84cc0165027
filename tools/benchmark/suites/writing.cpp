// Writing a parsed tree: ordinary XML against pugixml, and canonical XML against libxml2.
#include <libxml/c14n.h>

#include <deque>
#include <memory>
#include <stdexcept>

#include "taut/parse.hpp"
#include "taut/write.hpp"
#include "tools/benchmark/parsers.hpp"
#include "tools/benchmark/suite.hpp"

namespace bench {
namespace {

class StringWriter final : public pugi::xml_writer {
 public:
  void write(const void* data, std::size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }

  std::string text;
};

std::vector<taut::Document> parse_all(const Input& input) {
  std::vector<taut::Document> documents;
  documents.reserve(input.documents.size());
  for (const std::string& text : input.documents) documents.push_back(taut::parse_xml(text));
  return documents;
}

enum class Origin { parsed, edited, built };

void add_writing_row(Suite& suite, const Input& input, Origin origin) {
  std::vector<taut::Document> documents = parse_all(input);
  std::deque<pugi::xml_document> peers;
  for (std::size_t index = 0; index < documents.size(); ++index) {
    const std::string& text = input.documents[index];
    pugi::xml_document& peer = peers.emplace_back();
    require(peer.load_buffer(text.data(), text.size(), pugixml_same_tree));
    if (origin == Origin::edited) {
      documents[index].root().set_attribute("revision", "2");
      peer.document_element().append_attribute("revision") = "2";
    } else if (origin == Origin::built) {
      taut::Document built = taut::Document::create_xml();
      built.node().append_child(built.import_node(documents[index].root()));
      documents[index] = std::move(built);
      pugi::xml_document peer_built;
      peer_built.append_copy(peer.document_element());
      peer = std::move(peer_built);
    }
  }
  const auto with_taut = [&] {
    for (const taut::Document& document : documents) keep(taut::to_string(document.node()));
  };
  const auto with_pugixml = [&] {
    for (std::size_t index = 0; index < peers.size(); ++index) {
      StringWriter writer;
      writer.text.reserve(input.documents[index].size() * 9 / 8);
      peers[index].save(writer, "", pugi::format_raw | pugi::format_no_declaration);
      keep(writer.text);
    }
  };
  suite.time(input.name, input.bytes, {{"taut", with_taut}, {"pugixml", with_pugixml}});
}

void add_canonical_row(Suite& suite, const Input& input, bool exclusive) {
  const std::vector<taut::Document> documents = parse_all(input);
  std::vector<std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>> peers;
  peers.reserve(documents.size());
  for (const std::string& text : input.documents) {
    peers.emplace_back(xmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr,
                                     libxml2_same_tree | XML_PARSE_NOWARNING),
                       xmlFreeDoc);
  }
  const auto with_taut = [&] {
    for (const taut::Document& document : documents) {
      keep(taut::to_canonical_string(document, {.exclusive = exclusive}));
    }
  };
  const auto with_libxml2 = [&] {
    for (const auto& peer : peers) {
      xmlChar* text = nullptr;
      const int mode = exclusive ? XML_C14N_EXCLUSIVE_1_0 : XML_C14N_1_0;
      if (xmlC14NDocDumpMemory(peer.get(), nullptr, mode, nullptr, 1, &text) < 0) {
        throw std::runtime_error("libxml2 cannot canonicalize " + input.name);
      }
      xmlFree(text);
    }
  };
  suite.time(input.name, input.bytes, {{"taut", with_taut}, {"libxml2", with_libxml2}});
}

}  // namespace

void run_suite(Suite& suite) {
  const std::vector<Input> inputs = suite.inputs();
  suite.table("Writing",
              "`to_string` against pugixml's `save` with `format_raw`, each into a new string with its room "
              "reserved.");
  for (const Input& input : inputs) add_writing_row(suite, input, Origin::parsed);

  suite.table("Writing after an edit",
              "The same with one attribute set on the root. taut then checks the namespace bindings and the "
              "DTD's effect on every element; pugixml checks nothing.");
  for (const Input& input : inputs) add_writing_row(suite, input, Origin::edited);

  suite.table("Writing a built tree",
              "The same for a root copied into a new document, where taut also checks every character.");
  for (const Input& input : inputs) add_writing_row(suite, input, Origin::built);

  suite.table("Canonical XML", "`to_canonical_string` against `xmlC14NDocDumpMemory`, with comments.");
  for (const Input& input : inputs) add_canonical_row(suite, input, false);

  suite.table("Exclusive canonical XML", "The same in the exclusive form.");
  for (const Input& input : inputs) add_canonical_row(suite, input, true);
}

}  // namespace bench
