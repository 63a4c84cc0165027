// The work between two polls of the stop token does not grow with the input, and each poll can end it.
#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "taut/error.hpp"
#include "tests/scaling/cost.hpp"
#include "tests/scaling/routes.hpp"
#include "tests/scaling/shapes.hpp"
#include "tests/scaling/work.hpp"
#include "tests/support/catch.hpp"

namespace taut::test {
namespace {

const std::vector<Route> routes{route::tree,    route::wide,   route::fragment,
                                route::checker, route::reader, route::element};

}  // namespace

TEST_CASE("no hard shape delays a poll", "[large]") {
  // What 4,096 units can cost in a loop that the smaller input does not reach, or leaves sooner.
  constexpr double one_interval = 4096 * 50;
  const std::stop_source source;
  const ParseOptions options{.limits = Limits::unbounded(), .stop = source.get_token()};
  const std::vector<Shape> small = linear_shapes(5'000);
  const std::vector<Shape> large = linear_shapes(50'000);
  for (std::size_t i = 0; i < small.size(); ++i) {
    const Input small_input(small[i].text);
    const Input large_input(large[i].text);
    for (const Route& way : routes) {
      const auto wait_for = [&](const Input& input) {
        return cost_of([&](auto* /*memory*/) { way.parse(input, options); }).longest_wait;
      };
      CAPTURE(small[i].name, way.name);
      CHECK(wait_for(large_input) < (2 * wait_for(small_input)) + one_interval);
    }
  }
}

TEST_CASE("a stop at any poll gives Cancelled at once, and frees all that was taken") {
  // The second makes a stream forget its names, with long ones open and bound.
  const std::string name(5000, 'n');
  const Input input(GENERATE_REF(demanding_document(), "<" + name + " xmlns='" + name + "'>" +
                                                           numbered("<b@/>", 12'000) + "</" + name + ">"));
  for (const Route& way : routes) {
    // Gives how many polls were made.
    const auto run = [&](std::uint64_t last_poll) {
      const std::stop_source source;
      bool is_cancelled = false;
      std::uint64_t polls = 0;
      cost_of([&](auto* memory) {
        stop_at_poll(last_poll, source);
        try {
          way.parse(input, {.stop = source.get_token(), .memory = memory});
        } catch (const Cancelled&) {
          is_cancelled = true;
        }
        polls = polls_made();
      });
      CHECK(is_cancelled == (last_poll != 0));
      return polls;
    };
    const std::uint64_t polls = run(0);
    for (std::uint64_t poll = 1; poll <= polls; ++poll) {
      CAPTURE(way.name, poll);
      // A reader first gives the events that it had, which may poll once more.
      REQUIRE(run(poll) <= poll + 1);
    }
  }
}

}  // namespace taut::test
