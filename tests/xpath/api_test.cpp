// Variables, handles, threads, cancellation and allocation failure.
#include <atomic>
#include <thread>

#include "src/xpath/builder.hpp"
#include "src/xpath/query.hpp"
#include "tests/support/metered_memory.hpp"
#include "tests/support/texts.hpp"
#include "tests/xpath/helpers.hpp"

namespace taut::test {
namespace {

// Makes an evaluation build each of its caches and indexes.
const char* const demanding =
    "concat(count(//a[following::b][not(ancestor::b)]/preceding::c[1] | //@n | //namespace::*), "
    "count(//c[. = //a/@n][lang('en')]/following-sibling::*), count(id(//@n) | $nodes), "
    "translate(normalize-space(/), 'é1', 'e2'), //c = //c, count(//c[. = substring(/, 1, 1)]))";

Document demanding_tree() {
  Document document = parse_xml("<r xml:lang='en'>" + repeated("<a n='1'><c>1<![CDATA[ é]]></c><d/>", 150) +
                                repeated("</a>", 150) + "<b xml:id='1'/></r>");
  document.root().prepend_child(document.create_element("c"));
  return document;
}

}  // namespace

TEST_CASE("variables take every type") {
  const Document document = parse_xml("<r><a>x</a><b>2</b></r>");
  const Node a = document.root().child("a");
  const Node b = document.root().child("b");
  check_all(document.root(),
            {{"*[$n]", "b"},
             {"*[$s]", "a b"},
             {"*[$no]", ""},
             {"*[. = $s]", "a"},
             {"$n + 1", "3"},
             {"$no", "false"},
             {"$no + 1", "1"},
             {"$set", "a b"},
             {"$set[2]/text()", "'2'"},
             {"count($set | $one)", "2"},
             {"$set = $n", "true"},
             {"$n > $set", "false"},
             {"*[. = $one]", "b"},
             {"$p:v", "y"},
             {"*[string-length($s) + 1]", "b"}},
            {.namespaces = {{"p", "u"}}},
            {.variables = {{"n", 2},
                           {"s", "x"},
                           {"no", false},
                           {"set", XPathNodes{b, a, b, Node()}},
                           {"one", b},
                           {"p:v", "y"}}});
}

TEST_CASE("a missing or unfit variable is an error, even where it would not be read") {
  Document document = parse_xml("<r/>");
  const Document other = parse_xml("<r/>");
  const auto error = [&](const char* expression, const XPathValue& value) {
    return error_of([&] { XPath(expression).evaluate(document.root(), {.variables = {{"v", value}}}); });
  };
  CHECK(error("1 or $w", 1) == "xpath/unbound-variable at 5");
  CHECK(error("1 or $v/a", "text") == "xpath/not-a-node-set at 5");
  CHECK(error("$v", other.root()) == "xpath/foreign-node at 0");
  CHECK(error("$v", document.create_element("loose")) == "xpath/foreign-node at 0");
  CHECK(error_of([&] { document.root().select("1 + 1"); }) == "xpath/not-a-node-set at 0");
}

TEST_CASE("one-line calls give handles into the tree") {
  Document document = parse_xml("<r xmlns:p='u'><a n='1'/><p:a n='2'/></r>");
  const Node root = document.root();
  CHECK(root.select("a") == XPathNodes{root.child("a")});
  CHECK(root.select_first("x:a", {.namespaces = {{"x", "u"}}}).node() == root.child("p:a"));
  CHECK_FALSE(root.select_first("b"));

  const XPathNode attribute = root.select_first("//@n");
  CHECK(attribute.attribute() == root.child("a").attribute("n"));
  CHECK(attribute.parent() == root.child("a"));
  CHECK_FALSE(attribute.node());
  check_all(root.child("a").attribute("n"), {{". + 1", "2"}, {"..", "a"}});
  check_all(root.select_first("namespace::p"), {{"string()", "u"}, {"..", "r"}});

  root.child("a").erase();
  CHECK_FALSE(attribute);
  CHECK(attribute.text().empty());
}

TEST_CASE("an empty handle is safe to query") {
  check_all(Node(), {{".", ""},
                     {"/", ""},
                     {"//node() | .. | @* | id('a')", ""},
                     {"count(.) + 1", "1"},
                     {"name()", ""},
                     {"string()", ""},
                     {"lang('en')", "false"}});
}

TEST_CASE("threads share an expression and a document") {
  const Document document = demanding_tree();
  const XPath xpath(demanding);
  const XPathEnvironment environment{.variables = {{"nodes", document.root().select("//d")}}};
  std::vector<std::string> results(4);
  std::vector<std::jthread> threads;
  threads.reserve(results.size());
  for (std::string& result : results) {
    threads.emplace_back([&] { result = xpath.string(document.node(), environment); });
  }
  threads.clear();
  for (const std::string& result : results) CHECK(result == xpath.string(document.node(), environment));
}

TEST_CASE("a stop request cancels an evaluation") {
  const Document document = parse_xml("<r/>");
  std::stop_source source;
  CHECK(XPath("r").boolean(document.node(), {.stop = source.get_token()}));
  source.request_stop();
  CHECK_THROWS_AS(XPath("r").boolean(document.node(), {.stop = source.get_token()}), Cancelled);
}

TEST_CASE("cancellation at any poll leaks nothing") {
  const Document document = demanding_tree();
  detail::xpath::Program program{detail::Memory()};
  compile(demanding, {}, program);
  MeteredMemory memory;
  const XPathEnvironment environment{.variables = {{"nodes", document.root().select("//d")}},
                                     .memory = &memory};
  const auto run = [&](detail::PollProbe probe) {
    detail::xpath::Query(program, document.node(), environment, &probe).string();
    return probe.polls;
  };
  run({});
  const std::uint64_t polls = run({});
  REQUIRE(polls > 10);
  for (std::uint64_t poll = 1; poll <= polls; ++poll) {
    CHECK_THROWS_AS(run({.cancel_at = poll}), Cancelled);
    CHECK(memory.held() == 0);
  }
}

TEST_CASE("any allocation may fail while compiling or evaluating") {
  const Document document = demanding_tree();
  // A detached tree's IDs are indexed in the evaluation's memory.
  const Node context = document.root().clone();
  const XPathNodes nodes = context.select("//d");
  const auto run = [&](std::pmr::memory_resource* memory) {
    return XPath(demanding, {.memory = memory})
        .string(context, {.variables = {{"nodes", nodes}}, .memory = memory});
  };
  const std::string expected = run(nullptr);
  const bool only_once = GENERATE(false, true);
  MeteredMemory counter;
  REQUIRE(run(&counter) == expected);
  REQUIRE(counter.allocations() > 30);
  for (std::size_t count = 0; count < counter.allocations(); ++count) {
    MeteredMemory memory;
    memory.fail_after(count, only_once);
    CHECK_THROWS_AS(run(&memory), std::bad_alloc);
    CHECK(memory.held() == 0);
  }
  CHECK(run(nullptr) == expected);
}

}  // namespace taut::test
