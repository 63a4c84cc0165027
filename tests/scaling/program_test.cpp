// The program takes the hard shapes with a small stack and a cap on its memory.
#include <sys/resource.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "tests/cli/program.hpp"
#include "tests/scaling/shapes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

void confine() {
  if (!can_cap_memory) return;
  const rlimit memory{200'000'000, 200'000'000};
  const rlimit stack{rlim_t{256} << 10, rlim_t{256} << 10};
  if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_STACK, &stack) != 0) std::abort();
}

void check_program(const std::string& command, const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) {
    const Outcome result = run({command, "--max-depth", "0", "-"}, {.input = shape.text, .prepare = confine});
    CAPTURE(command, shape.name, result.err.substr(0, 200));
    if (shape.code.empty()) {
      CHECK(result.status == 0);
    } else {
      CHECK(result.status == (shape.code.starts_with("limit/") ? 3 : 1));
      CHECK(result.err.ends_with("[" + shape.code + "]\n"));
    }
  }
}

}  // namespace

TEST_CASE("the program gives each hard shape its verdict") {
  check_program(GENERATE("check", "print"), linear_shapes(20'000));
}

TEST_CASE("the program refuses input past the default limits within 200 MB") {
  const std::string command = GENERATE("check", "print");
  check_program(command, quadratic_shapes(20'000));
  check_program(command, exponential_shapes(9));
  // These make the most nodes and records for what they are charged.
  for (const std::string unit : {"x<a/>", "&u;"}) {
    const std::string text = "<!DOCTYPE a SYSTEM 's' [" + laughs(repeated(unit, 1000), 9) + "]><a>&e9;</a>";
    check_program(command, {{"laughs ending in many " + unit, text, "limit/max_entity_expansion"}});
  }
}

}  // namespace taut::test
