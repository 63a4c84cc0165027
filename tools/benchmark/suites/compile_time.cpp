// What including the header costs a consumer's build.
#include "tools/benchmark/suite.hpp"
#include "tools/benchmark/system.hpp"

namespace {

auto compiling(const char* folder, const char* header) {
  return [=] {
    bench::run_command({TAUT_COMPILER, "-std=c++20", "-fsyntax-only", "-I", folder, "-include", header, "-x",
                        "c++", "/dev/null"});
  };
}

}  // namespace

void bench::run_suite(Suite& suite) {
  suite.table("Compile time", "A file that only includes the header, with `-std=c++20 -fsyntax-only`.");
  suite.time("`<taut/xml.hpp>`, `<pugixml.hpp>`", 0,
             {{"taut", compiling(TAUT_HEADERS, "taut/xml.hpp")},
              {"pugixml", compiling(PUGIXML_HEADERS, "pugixml.hpp")}});
}
