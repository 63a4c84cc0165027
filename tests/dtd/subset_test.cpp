// What the internal subset declares, and what is reported about all that goes unread.
#include <cstddef>
#include <string>
#include <vector>

#include "taut/xml.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dump.hpp"
#include "tests/support/outcome.hpp"

namespace taut::test {
namespace {

const std::string standalone = "<?xml version='1.0' standalone='yes'?>";
const std::string xhtml = "<!DOCTYPE a PUBLIC '-//W3C//DTD XHTML 1.0 Strict//EN' 's'";

// The root and the records, or the error's code. In the result, `@` and a letter stand for the offset at
// which
// `^` and that letter stood in the input.
std::string read(std::string input, const ParseOptions& options = {}) {
  std::string marks;
  std::vector<std::size_t> offsets;
  for (std::size_t at = 0; (at = input.find('^', at)) != std::string::npos; input.erase(at, 2)) {
    marks += input[at + 1];
    offsets.push_back(at);
  }
  std::string result;
  try {
    const Document document = parse_xml(input, options);
    const std::string records = dump_records(document);
    result = dump(document.root()) + (records.empty() ? "" : " " + records) + " ";
  } catch (const ParseError& error) {
    result = std::string(error.code()) + "@" + std::to_string(error.offset()) + " ";
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::string place = "@" + std::to_string(offsets[i]) + " ";
    for (std::size_t at = 0; (at = result.find(place)) != std::string::npos;)
      result.replace(at, place.size(), {'@', marks[i], ' '});
  }
  result.pop_back();
  return result;
}

}  // namespace

TEST_CASE("the first declaration wins, and the predefined entities keep their meaning") {
  CHECK(read("<!DOCTYPE a [<!ENTITY e '1'><!ENTITY e '2'><!ENTITY % e '<!ENTITY f \"3\">'><!ENTITY % e ''>%e;"
             "<!ENTITY f SYSTEM 's'>]><a>&e;&f;</a>") == R"(a("13"))");
  CHECK(
      read("<!DOCTYPE a [<!ATTLIST a b CDATA ' 1' b ID '2' c CDATA #IMPLIED><!ATTLIST a c CDATA '3' d CDATA "
           "'4'>]><a/>") == R"(a[b=" 1" d="4"])");
  CHECK(read("<!DOCTYPE a [<!ENTITY lt 'x'><!ENTITY amp SYSTEM 's'>]><a b='&amp;'>&lt;</a>") ==
        R"(a[b="&"]("<"))");
}

TEST_CASE("defaults follow the specified attributes, normalized by their type") {
  CHECK(read("<!DOCTYPE a [<!ENTITY e ' x  y '><!ATTLIST a b NMTOKENS '&e;' c CDATA #FIXED '&e;' d (p|q) 'p' "
             "e CDATA #REQUIRED f NOTATION (n) ''>]><a z='1' d=' q '/>") ==
        R"(a[z="1" d="q" b="x y" c=" x  y " f=""])");
}

TEST_CASE("replacement text is built as in XML appendix D") {
  CHECK(read("<!DOCTYPE a [<!ENTITY e '<p>&#38;#38; &#38;#38;#38; &amp;amp;</p>'>]><a>&e;</a>") ==
        R"(a(p("& &#38; &amp;")))");
  CHECK(read("<!DOCTYPE a [<!ENTITY % xx '&#37;zz;'><!ENTITY % zz '&#60;!ENTITY t \"error-prone\" >'>%xx;]>"
             "<a>&t;</a>") == R"(a("error-prone"))");
  CHECK(
      read("<!DOCTYPE a [<!ENTITY e '&later;'><!ENTITY later 'x'><!ENTITY unused '<&unused;'>]><a>&e;</a>") ==
      R"(a("x"))");
}

TEST_CASE("content models are checked for syntax and not enforced") {
  for (const std::string model :
       {"EMPTY", "ANY", "(#PCDATA)", "( #PCDATA )*", "(#PCDATA | b|c )*", "(b)", "(EMPTY|ID)+",
        "( ( b? , c* )+ | ( d ) | ((e|f),(g|h))* )? ", "(((b)))", "((b,c)|d)", "(b,(c|d),e)"}) {
    CHECK(read("<!DOCTYPE other [<!ELEMENT a " + model + ">]><a>x<z/></a>") == R"(a("x" z))");
  }
}

TEST_CASE("public identifiers are collapsed everywhere, and system identifiers stay as written") {
  CHECK(read("^d<!DOCTYPE a PUBLIC ' d \r\n 1 ' ' s  &x; ' [<!ENTITY e PUBLIC '\ne  2' ''>"
             "^n<!NOTATION n PUBLIC ' '>^m<!NOTATION m SYSTEM ''>]><a>^e&e;</a>") ==
        R"(a subset( public="d 1" system=" s  &x; ")@d general(e public="e 2" system="")@e )"
        R"(notation(n public="")@n notation(m system="")@m)");
  CHECK(verdict("<!DOCTYPE a PUBLIC ' d\n1' ''><a/>") == R"(doctype(a public="d 1") a)");
}

TEST_CASE("an external entity adds no text and one record for each reference") {
  CHECK(read("<!DOCTYPE d [<!ENTITY far SYSTEM 'gone.xml'>]><d>x&far;y</d>") ==
        R"(d("xy") general(far system="gone.xml")@50)");
  CHECK(read("<!DOCTYPE a [<!ENTITY x SYSTEM 's'><!ENTITY % p SYSTEM 's'>]><a/>") == "a");
  CHECK(read("<!DOCTYPE a [<!ENTITY x SYSTEM 's'><!ENTITY e '&x;<b>&x;</b>'><!ENTITY f '-&e;'>]>"
             "<a>^1&x;^2&f;^3&x;</a>") ==
        R"(a("-" b) general(x system="s")@1 general(x system="s")@2 general(x system="s")@2 )"
        R"(general(x system="s")@3)");
}

TEST_CASE("records are in processing order, the external subset after the internal one") {
  CHECK(read("<!---->^d<!DOCTYPE a SYSTEM 'd' [<!ENTITY % x SYSTEM 'x'><!ATTLIST a b CDATA '^1&u;'>"
             "^2%x;^3%y;]><a c='^4&v;'>^5&w;</a>") ==
        R"(a[c="" b=""] general(u)@1 parameter(x system="x")@2 parameter(y)@3 subset( system="d")@d )"
        "general(v)@4 general(w)@5");
}

TEST_CASE("notations and instructions in the DTD are records, placed at the outermost reference") {
  CHECK(read("<!DOCTYPE a [^1<?p a\r\n&#65;&e;?><!ENTITY % i '<?q b&#13;\r\n?><!NOTATION n SYSTEM \"s\">'>"
             "<!ENTITY % o ' &#37;i;'>^2%o;^3%i;^4<!NOTATION n PUBLIC 'p' 's'>]><a/>") ==
        R"(a notation(n system="s")@2 notation(n system="s")@3 notation(n public="p" system="s")@4 )"
        R"(pi(p "a\n&#65;&e;")@1 pi(q "b\r\n")@2 pi(q "b\r\n")@3)");
  CHECK(verdict("<!DOCTYPE a [<?p?><!--c-->]><a/>") == "doctype(a) a");
}

TEST_CASE("offsets of records in 16-bit text count its units") {
  const Document document =
      parse_xml(u"<!--😀--><!DOCTYPE a SYSTEM '€' [<?p é?><!NOTATION n SYSTEM '😀'>%x;]><a>😀&u;</a>");
  CHECK(dump_records(document) ==
        R"(parameter(x)@65 subset( system="€")@9 general(u)@75 notation(n system="😀")@40 pi(p "é")@33)");
}

TEST_CASE("after an unread parameter entity, entities and defaults are checked but ignored") {
  const std::string before = "<!DOCTYPE a [<!ENTITY % x SYSTEM 'x'><!ENTITY e '1'><!ATTLIST a b CDATA '&e;'>";
  const std::string after =
      "<!ENTITY f '2'><!ATTLIST a c CDATA '3' t ID #IMPLIED>^n<!NOTATION n SYSTEM 's'>^p<?p?>]>"
      "<a t=' 4 '>&e;^f&f;</a>";
  const std::string reported = R"( notation(n system="s")@n pi(p "")@p)";
  CHECK(read(before + after) == R"(a[t="4" b="1" c="3"]("12"))" + reported);
  CHECK(read(before + "^x%x;" + after) ==
        R"(a[t=" 4 " b="1"]("1") parameter(x system="x")@x general(f)@f)" + reported);
  CHECK(read(before + "^x%y;" + after) == R"(a[t=" 4 " b="1"]("1") parameter(y)@x general(f)@f)" + reported);
  CHECK(read(standalone + before + "^x%x;" + after) ==
        R"(a[t="4" b="1" c="3"]("12") parameter(x system="x")@x)" + reported);
  CHECK(read(before + "%x;<!ATTLIST a c CDATA '^1<'>]><a/>") == "xml/invalid-markup@1");
  const std::string ignored_default = "^x%x;<!ATTLIST a c CDATA '^1&g;'>]><a/>";
  CHECK(read("<!DOCTYPE a [" + ignored_default) == "a parameter(x)@x");
  CHECK(read("<!DOCTYPE a [<!ENTITY g '&h;'>" + ignored_default) == "a parameter(x)@x");
  CHECK(read("<!DOCTYPE a [<!ENTITY g '<'>" + ignored_default) == "xml/invalid-markup@1");
  CHECK(read("<!DOCTYPE a [<!ENTITY g '&g;'>" + ignored_default) == "xml/recursive-entity@1");
  CHECK(read("<!DOCTYPE a [<!ENTITY g SYSTEM 'g'>" + ignored_default) ==
        "xml/external-entity-in-attribute@1");
  CHECK(read(before + "%x;<!ENTITY f '^1&#0;'>]><a/>") == "xml/invalid-character@1");
  CHECK(read("<!DOCTYPE a [^1%x;<!ENTITY % p '<?p?>'>^2%p;]><a/>") == "a parameter(x)@1 parameter(p)@2");
}

TEST_CASE("an undeclared entity is fatal only where no declaration can have gone unread") {
  const std::string root = "<a>^u&u;</a>";
  const std::string fatal = "xml/undeclared-entity@u";
  CHECK(read(root) == fatal);
  CHECK(read("<!DOCTYPE a [<!ENTITY % p ''>]>" + root) == fatal);
  CHECK(read("<!DOCTYPE a [<!ENTITY % p ''>%p;]>" + root) == "a general(u)@u");
  CHECK(read("<!DOCTYPE a SYSTEM ''>" + root) == R"(a subset( system="")@0 general(u)@u)");
  CHECK(read("<?xml version='1.0' standalone='no'?><!DOCTYPE a [^p%p;]>" + root) ==
        "a parameter(p)@p general(u)@u");
  const std::string in_default = "<!DOCTYPE a [<!ATTLIST a b CDATA 'x^u&u;y'><!ENTITY % p ''>";
  CHECK(read(in_default + "]><a/>") == fatal);
  CHECK(read(in_default + "%p;]><a/>") == R"(a[b="xy"] general(u)@u)");
  CHECK(read(standalone + in_default + "%p;]><a/>") == fatal);
}

TEST_CASE("a standalone document must declare its entities directly") {
  const std::string root = "<a>^u&nbsp;</a>";
  const std::string fatal = "xml/undeclared-entity@u";
  const std::string indirect = "<!DOCTYPE a [<!ENTITY % p '<!ENTITY nbsp \"1\">'>%p;";
  CHECK(read(standalone + "<!DOCTYPE a SYSTEM 's'>" + root) == fatal);
  CHECK(read(standalone + "<!DOCTYPE a [%p;]>" + root) == fatal);
  CHECK(read(standalone + xhtml + ">" + root) == fatal);
  CHECK(read(standalone + indirect + "]>" + root) == fatal);
  CHECK(read(standalone + indirect + "]><a b='^u&nbsp;'/>") == fatal);
  CHECK(read(standalone + indirect + "<!ENTITY e '&nbsp;'>]><a>^u&e;</a>") == fatal);
  CHECK(read(indirect + "]>" + root) == R"(a("1"))");
  CHECK(read(standalone + indirect + "<!ENTITY nbsp '2'>]>" + root) == R"(a("1"))");
  CHECK(read(standalone + "<!DOCTYPE a [^p%p;<!ENTITY nbsp '2'>]>" + root) == R"(a("2") parameter(p)@p)");
  CHECK(read(standalone + "<!DOCTYPE a [<!ENTITY nbsp SYSTEM 's'>]>" + root) ==
        R"(a general(nbsp system="s")@u)");
  // The constraint does not reach references within a parameter entity.
  CHECK(read(standalone + indirect + "<!ENTITY % q '<!ATTLIST a b CDATA \"&nbsp;\">'>%q;]><a/>") ==
        R"(a[b="1"])");
}

TEST_CASE("each of the catalog's identifiers brings the named characters, and no record") {
  for (const std::string id :
       {"W3C//DTD XHTML 1.0 Transitional", "W3C//DTD XHTML 1.0 Strict", "W3C//DTD XHTML 1.0 Frameset",
        "W3C//DTD XHTML 1.1", "W3C//DTD XHTML Basic 1.0", "W3C//DTD XHTML 1.1 plus MathML 2.0",
        "W3C//DTD XHTML 1.1 plus MathML 2.0 plus SVG 1.1", "W3C//DTD MathML 2.0",
        "WAPFORUM//DTD XHTML Mobile 1.0", "WAPFORUM//DTD XHTML Mobile 1.1", "WAPFORUM//DTD XHTML Mobile 1.2",
        "W3C//DTD \r\n XHTML 1.1"}) {
    CHECK(read("<!DOCTYPE a PUBLIC ' -//" + id + "//EN' 's'><a b='&euro;'>&eacute;&Afr;&fjlig;</a>") ==
          R"(a[b="€"]("é𝔄fj"))");
  }
  CHECK(read("<!DOCTYPE a PUBLIC '-//w3c//DTD XHTML 1.1//EN' 's'><a>^1&euro;</a>") ==
        R"(a subset( public="-//w3c//DTD XHTML 1.1//EN" system="s")@0 general(euro)@1)");
}

TEST_CASE("the catalog acts as an external subset of character data") {
  CHECK(read(xhtml + "[<!ENTITY euro 'EUR'><!ENTITY e '&pound;'>]><a>&euro;&e;</a>") == R"(a("EUR£"))");
  CHECK(read(xhtml + "><a>^1&euro </a>") == "xml/invalid-markup@1");
  CHECK(read(xhtml + "><a>1^1&Euro;2</a>") == R"(a("12") general(Euro)@1)");
  CHECK(
      read(xhtml + "><a b='&LT;&AMP;&nvlt;&QUOT;&Tab;&NewLine;'>&LT;b/>&AMP;amp;&nvlt;&Tab;&NewLine;</a>") ==
      "a[b=\"<&<\u20D2\\\"  \"](\"<b/>&amp;<\u20D2\\t\\n\")");
  CHECK(read(xhtml + "[<!ATTLIST a b CDATA '^1&euro;'>]><a/>") == R"(a[b=""] general(euro)@1)");
  CHECK(read(xhtml + "[^1%p;]><a>^2&euro;</a>") == "a parameter(p)@1 general(euro)@2");
}

TEST_CASE("with predefined_entities_only the subset is checked and has no effect") {
  const ParseOptions only{.predefined_entities_only = true};
  const std::string subset =
      "<!DOCTYPE a [<!ENTITY e 'x'><!ATTLIST a b CDATA '1' xmlns CDATA 'u' t ID #IMPLIED>";
  CHECK(read(subset + "]><a t=' 2 '>&lt;&#65;</a>", only) == R"(a[t=" 2 "]("<A"))");
  CHECK(read(subset + "]><a>^1&e;</a>", only) == "xml/undeclared-entity@1");
  CHECK(read(subset + "]><a b='^1&e;'/>", only) == "xml/undeclared-entity@1");
  CHECK(read(subset + "<!ATTLIST a c CDATA '^1&e;'>]><a/>", only) == "xml/undeclared-entity@1");
  CHECK(read(subset + "<!ENTITY % p ''>^1%p;]><a/>", only) == "xml/undeclared-entity@1");
  CHECK(read(subset + "<!ELEMENT a^1>]><a/>", only) == "xml/invalid-dtd@1");
  CHECK(read(xhtml + "><a>^1&nbsp;</a>", only) == "xml/undeclared-entity@1");
  CHECK(read("<!DOCTYPE a SYSTEM 's'><a>^1&u;</a>", only) == "xml/undeclared-entity@1");
}

}  // namespace taut::test
