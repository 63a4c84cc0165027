// parse_svg and parse_from_string, and the content types that they give.
#include <stop_token>
#include <string>

#include "taut/parse.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/metered_memory.hpp"

namespace {

using namespace taut;

constexpr std::string_view error_namespace = "http://www.mozilla.org/newlayout/xml/parsererror.xml";

TEST_CASE("parse_svg takes an svg root in its namespace, prefixed or not") {
  CHECK(parse_svg("<svg xmlns='http://www.w3.org/2000/svg'/>").content_type() == "image/svg+xml");
  CHECK(parse_svg(u"<s:svg xmlns:s='http://www.w3.org/2000/svg'/>").clone().content_type() ==
        "image/svg+xml");
  CHECK(parse_xml("<svg xmlns='http://www.w3.org/2000/svg'/>").content_type() == "application/xml");
}

TEST_CASE("parse_svg refuses any other root") {
  for (const char* text : {"<svg/>", "<svg xmlns='u'/>", "<SVG xmlns='http://www.w3.org/2000/svg'/>",
                           "<g xmlns='http://www.w3.org/2000/svg'><svg/></g>"}) {
    CAPTURE(text);
    try {
      parse_svg(text);
      FAIL("accepted");
    } catch (const ParseError& error) {
      CHECK(error.code() == "xml/svg-root-required");
    }
  }
}

TEST_CASE("parse_from_string parses four types as generic XML") {
  const std::string type = GENERATE("text/xml", "application/xml", "application/xhtml+xml", "image/svg+xml");
  Document document = parse_from_string("<root/>", std::string(type));
  CHECK(test::dump(document) == "root");
  CHECK(document.content_type() == type);
  CHECK(test::dump(document.create_element("FOO")) ==
        (type == "application/xhtml+xml" ? "FOO{http://www.w3.org/1999/xhtml}" : "FOO"));
  CHECK(test::dump(parse_from_string(u"<root/>", type)) == "root");

  const Document failed = parse_from_string("<a><b></a>", type);
  CHECK(failed.content_type() == type);
  CHECK(failed.node().first_child() == failed.node().child(error_namespace, "parsererror"));
  CHECK(failed.root().first_child() == failed.root().last_child());
  CHECK_THROWS_WITH(parse_xml("<a><b></a>"), failed.root().text());
}

TEST_CASE("parse_from_string refuses other types") {
  for (const char* type : {"text/html", "", "TEXT/XML", "text/xml; charset=utf-8"}) {
    CHECK_THROWS_AS(parse_from_string("<a/>", type), std::invalid_argument);
  }
}

TEST_CASE("limits and cancellation never become a parsererror") {
  CHECK_THROWS_AS(parse_from_string("<a><b/></a>", "text/xml", {.limits = {.max_depth = 1}}), LimitError);
  std::stop_source source;
  source.request_stop();
  CHECK_THROWS_AS(parse_from_string("<a", "text/xml", {.stop = source.get_token()}), Cancelled);
}

TEST_CASE("allocation failure never becomes a parsererror") {
  const char* text = GENERATE("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "<a>");
  const bool only_once = GENERATE(false, true);
  for (std::size_t k = 0;; ++k) {
    test::MeteredMemory memory;
    memory.fail_after(k, only_once);
    try {
      parse_from_string(text, "text/xml", {.memory = &memory});
      CHECK_FALSE(memory.has_failed());
      CHECK(k > 0);
      break;
    } catch (const std::bad_alloc&) {
      CHECK(memory.held() == 0);
    }
  }
}

}  // namespace
