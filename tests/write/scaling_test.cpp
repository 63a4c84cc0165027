// Shapes that would make a writer quadratic or overflow its stack, and the failure of each allocation.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <new>
#include <string>

#include "taut/format.hpp"
#include "taut/parse.hpp"
#include "taut/write.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/small_stack.hpp"
#include "tests/support/temporary_folder.hpp"

namespace {

// The writer allocates with `new` rather than from the document, so this program counts and fails that.
struct Heap {
  std::size_t requested = 0;
  std::ptrdiff_t blocks = 0;
  std::size_t calls = 0;
  std::size_t first_failure = SIZE_MAX;
  std::size_t last_failure = SIZE_MAX;
};
thread_local Heap heap;

void* allocate(std::size_t size) noexcept {
  const std::size_t call = heap.calls++;
  if (call >= heap.first_failure && call <= heap.last_failure) return nullptr;
  heap.requested += size;
  ++heap.blocks;
  return std::malloc(std::max<std::size_t>(size, 1));
}

void* allocate_or_throw(std::size_t size) {
  void* block = allocate(size);
  return block != nullptr ? block : throw std::bad_alloc();
}

void release(void* block) noexcept {
  if (block != nullptr) --heap.blocks;
  std::free(block);
}

}  // namespace

// Nothing here asks for more alignment than malloc gives.
void* operator new(std::size_t size) { return allocate_or_throw(size); }
void* operator new[](std::size_t size) { return allocate_or_throw(size); }
void* operator new(std::size_t size, std::align_val_t /*alignment*/) { return allocate_or_throw(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return allocate(size); }
void operator delete(void* block) noexcept { release(block); }
void operator delete[](void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { release(block); }
void operator delete[](void* block, std::size_t /*size*/) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(block);
}

namespace taut::test {
namespace {

// `pattern` n times, with each `#` replaced by the count so far.
std::string repeat(std::string_view pattern, std::size_t n) {
  std::string text;
  for (std::size_t i = 0; i < n; ++i) {
    for (const char c : pattern) text += c == '#' ? std::to_string(i) : std::string(1, c);
  }
  return text;
}

// The element `s` is the subtree that is written alone.
const std::map<std::string, std::string (*)(std::size_t)> shapes{
    {"nested elements",
     [](std::size_t n) { return "<r><s>" + repeat("<a>", n) + repeat("</a>", n) + "</s></r>"; }},
    {"nested elements that turn out mixed",
     [](std::size_t n) { return "<r><s>" + repeat("<a><b/>", n) + repeat("x</a>", n) + "</s></r>"; }},
    {"nested templates",
     [](std::size_t n) {
       return "<r xmlns='http://www.w3.org/1999/xhtml'><s>" + repeat("<template>", n) +
              repeat("</template>", n) + "</s></r>";
     }},
    {"a new prefix at each level",
     [](std::size_t n) {
       return "<r><s>" + repeat("<a xmlns:p#='urn:#' p#:b=''>", n) + repeat("</a>", n) + "</s></r>";
     }},
    {"n prefixes on the root and n children",
     [](std::size_t n) {
       return "<r" + repeat(" xmlns:p#='urn:#'", n) + "><s>" + repeat("<p#:a/>", n) + "</s></r>";
     }},
    {"n attributes in two long namespaces",
     [](std::size_t n) {
       const std::string uri = "urn:" + std::string(n, 'u');
       return "<r xmlns:p='" + uri + "1' xmlns:q='" + uri + "2'><s" + repeat(" q:a#='' p:a#=''", n) +
              "/></r>";
     }},
    {"a long URI that n children use",
     [](std::size_t n) {
       return "<r xmlns:p='urn:" + std::string(n, 'u') + "'><s>" + repeat("<p:a#/>", n) + "</s></r>";
     }},
    {"runs of special characters",
     [](std::size_t n) {
       return "<r><s a='" + std::string(n, '"') + "'>" + std::string(n, '>') + "<![CDATA[" +
              std::string(n, ']') + "]]><?p " + std::string(n, '?') + "?></s></r>";
     }},
    {"n declared attributes and n elements",
     [](std::size_t n) {
       return "<!DOCTYPE r [<!ATTLIST s" + repeat(" a# CDATA 'd'", n) + "><!ATTLIST e t ID 'i'>]><r><s>" +
              repeat("<e/>", n) + "</s></r>";
     }},
};

// The bytes that each way of writing allocates, its output included.
std::vector<std::size_t> costs(const std::string& text) {
  const ParseOptions options{.limits = Limits::unbounded(), .memory = std::pmr::new_delete_resource()};
  const Document document = parse_xml(text, options);
  const Node subtree = document.root().child("s");
  std::vector<std::size_t> measured;
  const auto measure = [&](const std::function<std::string()>& write) {
    const std::size_t before = heap.requested;
    write();
    measured.push_back(heap.requested - before);
  };
  measure([&] { return format_xml(text, 2, options); });
  for (int round = 0; round < 2; ++round) {
    measure([&] { return to_string(document); });
    measure([&] { return to_string(document, {.indent = 2}); });
    measure([&] { return to_string(subtree); });
    measure([&] { return to_canonical_string(document); });
    measure([&] { return to_canonical_string(subtree); });
    document.root().append_element("s");
  }
  return measured;
}

TEST_CASE("writing is linear and does not recurse") {
  for (const auto& [name, make] : shapes) {
    INFO(name);
    const std::string small_text = make(2'000);
    const std::string large_text = make(20'000);
    std::vector<std::size_t> small;
    std::vector<std::size_t> large;
    on_small_stack([&] {
      small = costs(small_text);
      large = costs(large_text);
    });
    for (std::size_t way = 0; way < small.size(); ++way) {
      INFO(way);
      // Buffers double, so a tenfold input may cost twice ten times as much.
      CHECK(large[way] <= 25 * small[way]);
    }
  }
}

TEST_CASE("a small subtree costs the same in a document of any size") {
  const auto cost = [](std::size_t n) {
    const Document document =
        parse_xml("<r" + repeat(" xmlns:p#='urn:#'", n) + ">" + repeat("<p#:a#/>", n) + "</r>");
    const std::size_t before = heap.requested;
    to_string(document.root().first_child());
    return heap.requested - before;
  };
  CHECK(cost(10'000) == cost(10));
}

TEST_CASE("any allocation may fail while writing, and nothing leaks or changes") {
  const std::string text =
      "<!DOCTYPE r [<!ATTLIST e d CDATA 'x'>]><r xml:lang='en'" + repeat(" xmlns:p#='urn:#'", 60) + "><s>" +
      repeat("<p#:e p#:a='&lt;'><!--c--></p#:e>", 60) + std::string(9'000, ' ') + "</s></r>";
  const Document document = parse_xml(text);
  document.root().append_element("e").set_attribute("urn:new", "bare", "1");
  const std::string before = dump(document);
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.write("a.xml", "old");
  const std::vector<std::function<void()>> ways{
      [&] { to_string(document, {.indent = 2}); },
      [&] { to_string(document.root().child("s")); },
      [&] { to_canonical_string(document.root().child("s")); },
      [&] { to_canonical_string(document, {.exclusive = true}); },
      [&] { format_xml(text, 2, {.memory = std::pmr::new_delete_resource()}); },
      [&] { format_xml(text, 2, {.encoding = "ISO-8859-1", .memory = std::pmr::new_delete_resource()}); },
      [&] { document.save(path); },
  };
  const bool only_once = GENERATE(true, false);
  for (const auto& way : ways) {
    std::size_t succeeding = 0;
    for (bool failed = true; failed; ++succeeding) {
      const std::ptrdiff_t blocks = heap.blocks;
      heap.first_failure = heap.calls + succeeding;
      heap.last_failure = only_once ? heap.first_failure : SIZE_MAX;
      try {
        way();
        failed = false;
      } catch (const std::bad_alloc&) {
        failed = true;
      }
      const bool reached = heap.calls > std::exchange(heap.first_failure, SIZE_MAX);
      const std::ptrdiff_t leaked = heap.blocks - blocks;
      REQUIRE(leaked == 0);
      REQUIRE(failed == reached);
      REQUIRE(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
      if (failed) REQUIRE(contents_of(path) == "old");
    }
    CHECK(succeeding > 2);
  }
  CHECK(dump(document) == before);
}

}  // namespace
}  // namespace taut::test
