// A document that is made to crowd a hash table costs no more than an ordinary one of its size.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <set>
#include <string>

#include "src/support/hash.hpp"
#include "taut/parse.hpp"
#include "tests/scaling/cost.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

// Runs `work` on the documents `make(true)` and `make(false)`.
void check_crafted(const auto& make, const auto& work) {
  const auto work_for = [&](bool crafted) {
    const Document document = parse_xml(make(crafted), {.memory = std::pmr::new_delete_resource()});
    return cost_of([&](auto* /*memory*/) { work(document.root()); }).work;
  };
  CHECK(work_for(true) < 1.5 * work_for(false));
}

// Namespace names get ascending ids. If an id entered the hash as it is, these bytes would cancel it.
std::string name_for(std::uint32_t uri, bool crafted) {
  std::string name(16, 'a');
  const std::size_t at = crafted ? 4 : 10;
  name[at] = static_cast<char>('a' ^ (uri % 256));
  name[at + 1] = static_cast<char>('a' ^ (uri / 256));
  return std::ranges::all_of(name, [](unsigned char byte) { return std::isalpha(byte) != 0; }) ? name : "b";
}

TEST_CASE("a name cannot cancel its namespace in a hash") {
  const bool as_attributes = GENERATE(false, true);
  const auto make = [&](bool crafted) {
    std::string text = as_attributes ? "<r" : "<r><s";
    for (std::uint32_t uri = 3; uri < 10'000; ++uri) {
      const std::string id = number(uri);
      text.append(as_attributes ? " p" + id + ":" : "/><").append(name_for(uri, crafted));
      text.append(as_attributes ? "='' xmlns:p" + id : " xmlns").append("='u:").append(id).append("'");
    }
    return text + (as_attributes ? "/>" : "/></r>");
  };
  check_crafted(make, [](Node root) { root.set_attribute("c", ""); });
}

TEST_CASE("a subtree cannot choose names whose ids crowd the table of an import") {
  const auto make = [](bool crafted) {
    constexpr std::uint32_t count = 40'000;
    std::string chosen;
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::uint32_t home = ((i + 2) * 0x9E3779B9U) >> 28;
      if ((crafted ? home : i % 16) == 0) chosen.append("<n").append(number(i)).append("/>");
    }
    return "<r>" + numbered("<n@/>", count) + "<s>" + chosen + "</s></r>";
  };
  check_crafted(make, [](Node root) {
    Document other = Document::create_xml();
    const Node copy = other.import_node(root.last_child());
    CHECK(std::ranges::equal(copy.children(), root.last_child().children(), {}, &Node::name, &Node::name));
  });
}

TEST_CASE("shuffled ids stay distinct") {
  const detail::Hasher hasher;
  std::set<std::uint32_t> seen;
  for (std::uint32_t id = 1; id < 65'536; ++id) seen.insert({hasher.shuffled(id), hasher.shuffled(id << 16)});
  CHECK(seen.size() == std::size_t{2} * 65'535);
}

}  // namespace
}  // namespace taut::test
