// The documents of each family.
#include "tests/scaling/shapes.hpp"

#include <utility>

#include "tests/support/texts.hpp"

namespace taut::test {
namespace {

const std::string eof = "xml/unexpected-eof";
const std::string duplicate = "xml/duplicate-attribute";
const std::string recursive = "xml/recursive-entity";
const std::string expansion = "limit/max_entity_expansion";
const std::string defaults = "limit/max_supplied_defaults";
const std::string repetition = "limit/max_repeated";

// A long token has this many units for each n, so that it outgrows the first read.
constexpr std::size_t token_units = 20;

std::string subset(const std::string& declarations) {
  return "<!DOCTYPE a SYSTEM 's' [" + declarations + "]>";
}

std::string root(const std::string& content) { return "<a>" + content + "</a>"; }

std::vector<Shape> joined(std::vector<Shape> first, std::vector<Shape> second) {
  for (Shape& shape : second) first.push_back(std::move(shape));
  return first;
}

std::vector<Shape> attribute_shapes(std::size_t n) {
  const std::string attributes = numbered(" b@='v'", n);
  const std::string long_name(n * token_units, 'n');
  return {
      {"attributes", "<a" + attributes + "/>"},
      {"rewritten attributes", "<a" + numbered(" b@='\t&lt;'", n) + "/>"},
      {"attributes, the last repeating the first", "<a" + attributes + " b" + number(0) + "=''/>", duplicate},
      {"prefixes of one URI on one name", "<a" + numbered(" xmlns:p@='u:' p@:b=''", n) + "/>", duplicate},
      {"prefixes of one URI on distinct names", "<a" + numbered(" xmlns:p@='u:' p@:b@=''", n) + "/>"},
      {"declared attributes, all specified",
       subset("<!ATTLIST a" + numbered(" b@ NMTOKEN 'd'", n) + ">") + "<a" + attributes + "/>"},
      {"declared attributes of an element with a long name",
       subset("<!ATTLIST " + long_name + numbered(" b@ ID ''", n) + ">") + "<" + long_name + "/>"},
      {"implied attributes and elements",
       subset(numbered("<!ATTLIST b c@ ID #IMPLIED>", n)) + root(repeated("<b/>", n))},
      {"one large tag, then small ones", "<a" + attributes + ">" + repeated("<b c='&lt;'/>", n) + "</a>"},
  };
}

std::vector<Shape> entity_shapes(std::size_t n) {
  const std::string chain = numbered("<!ENTITY e@ '&e^;'>", n) + "<!ENTITY e" + number(n);
  const std::string parameters = numbered("<!ENTITY % e@ '&#37;e^;'>", n) + "<!ENTITY % e" + number(n);
  const std::string first = "e" + number(0) + ";";
  const std::string long_name(n * token_units, 'n');
  return {
      {"text between references", subset("<!ENTITY e 'é'>") + root(repeated("x&amp;y&#65;z&e;", n))},
      {"text between skipped entities", subset("") + root(repeated("é&u;", n))},
      {"skipped entities in a value", subset("") + "<a b='" + repeated("é&u;", n) + "'/>"},
      {"skipped references with a long identifier",
       subset("<!ENTITY e SYSTEM '" + long_name + "'>") + root(repeated("&e;", n))},
      {"many skipped entities in one element, then one in each of many",
       subset(numbered("<!ENTITY e@ SYSTEM 's'>", n)) +
           root("<b>" + numbered("&e@;", n) + "</b>" + repeated("<b>&u;</b>", n))},
      {"a chain in content", subset(chain + " 'x'>") + root("&" + first)},
      {"a chain in a value", subset(chain + " 'x'>") + "<a b='&" + first + "'/>"},
      {"a chain of parameter entities", subset(parameters + " ''>%" + first) + "<a/>"},
      {"a cycle in content", subset(chain + " '&" + first + "'>") + root("&" + first), recursive},
      {"a cycle in a value", subset(chain + " '&" + first + "'>") + "<a b='&" + first + "'/>", recursive},
      {"a cycle of parameter entities", subset(parameters + " '&#37;" + first + "'>%" + first) + "<a/>",
       recursive},
      {"markup left open at the end of a chain", subset(chain + " '<b>'>") + root("&" + first + "</b>"),
       "xml/unbalanced-entity"},
      {"records", subset(numbered("<!NOTATION n@ SYSTEM 'é'><?p@?>%u;", n)) + "<a/>"},
      {"many elements from an entity with a long name",
       subset("<!ENTITY " + long_name + " '" + repeated("<b/>", n) + "'>") + root("&" + long_name + ";")},
      {"skipped entities in empty tags, after a long token",
       subset("") + root("<!--" + long_name + "-->" + repeated("<b c='&u;'/>", n))},
      {"a large expansion in each of many tags", subset("<!ENTITY e '" + std::string(2000, 'x') + "'>") +
                                                     root(repeated("<b c='&e;' d='1'/>", n / 100))},
  };
}

std::vector<Shape> nesting_shapes(std::size_t n) {
  const std::string ends = repeated("</a>", n);
  const std::string uri = "u:" + std::string(n * token_units, 'u');
  const std::string long_name(n * token_units, 'n');
  return {
      {"nested elements", repeated("<a>", n) + ends},
      {"nested elements, never closed", repeated("<a>", n), eof},
      {"nested templates", "<a xmlns='http://www.w3.org/1999/xhtml'>" + repeated("<template>", n) +
                               repeated("</template>", n) + "</a>"},
      {"nested groups", subset("<!ELEMENT a " + repeated("(", n) + "b" + repeated(")*", n) + ">") + "<a/>"},
      {"a long URI on many names",
       "<a xmlns='" + uri + "' xmlns:p='" + uri + "'>" + numbered("<b@ p:c@=''/>", n) + "</a>"},
      {"a new prefix at each level", numbered("<a xmlns:p@='u:@' p@:b='' p0000000:c=''>", n) + ends},
      // These two are long enough for a stream to slide its window at every size.
      {"a long URI on a name of many nested elements",
       "<a xmlns:p='" + uri + "'>" + repeated("<p:b>", 4 * n) + repeated("</p:b>", 4 * n) + "</a>"},
      {"a long URI on one name of many elements",
       "<a xmlns:p='" + uri + "'>" + repeated("<p:b/>", 12 * n) + "</a>"},
      {"a new default namespace at each level", numbered("<a xmlns='u:@'><b@/>", n) + ends},
      {"prefixes on the root and children",
       "<a" + numbered(" xmlns:p@='u:@'", n) + ">" + numbered("<p@:b/>", n) + "</a>"},
      {"many names, then many rebindings", root(numbered("<b@/>", n) + repeated("<c xmlns='u:'/><c/>", n))},
      {"a long open name and many names",
       "<" + long_name + ">" + numbered("<b@/>", n) + "</" + long_name + ">"},
      {"distinct names", root(numbered("<b@ c@=''/><b@ c@=''/><?p@?>", n))},
      {"names that share both ends", root(numbered("<aaaaaaaa@zzzzzzzz/><aaaaaaaa@zzzzzzzz/>", n))},
      {"long names that share both ends",
       root(numbered(repeated("<" + std::string(40, 'a') + "@" + std::string(40, 'z') + "/>", 2), n))},
  };
}

std::vector<Shape> token_shapes(std::size_t n) {
  struct Frame {
    std::string before;
    std::string unit;
    std::string after;
    std::string code{};
  };
  std::vector<Shape> shapes;
  for (const auto& [before, unit, after, code] : std::vector<Frame>{
           {"<", "n", "/>"},
           {"<a", ":", "/>", "xml/namespace-error"},
           {"<a", "\r", "/>"},
           {"<a ", "é", "=''/>"},
           {"<a b='", "v", "'/>"},
           {"<a b='", "\r", "'/>"},
           {"<a b='", "v\n", "'/>"},
           {"<a b='", "\">", "'/>"},
           {"<a>", "é", "</a>"},
           {"<a>", "]", "</a>"},
           {"<a>", "]>", "</a>"},
           {"<a>", "\r", "</a>"},
           {"<a>&#", "0", "65;</a>"},
           {"<a>&#", "9", ";</a>", "xml/invalid-character"},
           {"<!--", "c", "--><a/>"},
           {"<!--", "-\r", "--><a/>"},
           {"<?p ", "?", "><a/>"},
           {"<a><![CDATA[", "]", "></a>"},
           {"<a><![CDATA[", "\r", "]]></a>"},
           {"<?xml version='1.0'", " ", "?><a/>"},
           {"<?xml version='1.", "0", "'?><a/>"},
           {"<?", "p", "?><a/>"},
           {"<a xmlns:", "p", "='u:'/>"},
           {"<!DOCTYPE a SYSTEM 's'><a>&", "e", ";</a>"},
           {"<!DOCTYPE ", "a", "><a/>"},
           {"<!DOCTYPE a [<!ATTLIST a ", "b", " CDATA ''>]><a/>"},
           {"<!DOCTYPE a [<!ATTLIST a b ID #IMPLIED>]><a b='", "v", "'/>"},
           {"", "\r", "<a/>"},
           {"<!DOCTYPE a SYSTEM '", "s", "'><a/>"},
           {"<!DOCTYPE a PUBLIC '", " ", "' ''><a/>"},
           {"<!DOCTYPE a [<!ENTITY e '", "\"", "'>]><a>&e;</a>"},
           {"<!DOCTYPE a [<!ATTLIST a b ID '", "v ", "'>]><a/>"},
       }) {
    const std::string name = before + unit + "...";
    const std::string start = before + repeated(unit, n * token_units / unit.size());
    shapes.push_back({name + after, start + after, code});
    shapes.push_back({name, start, eof});
  }
  shapes.push_back({"hyphens", "<!--" + std::string(n * token_units, '-') + "><a/>", "xml/invalid-markup"});
  return shapes;
}

}  // namespace

std::vector<Shape> linear_shapes(std::size_t n) {
  return joined(name_shapes(n), joined(entity_shapes(n), token_shapes(n)));
}

std::vector<Shape> name_shapes(std::size_t n) { return joined(attribute_shapes(n), nesting_shapes(n)); }

std::vector<Shape> quadratic_shapes(std::size_t n) {
  const std::string text(n, 'x');
  const std::string elements = root(repeated("<b/>", n));
  const std::string entity = "<!ENTITY e '" + text + "'>";
  return {
      {"many defaults", subset("<!ATTLIST b" + numbered(" c@ CDATA ''", n) + ">") + elements, defaults},
      {"a long default", subset("<!ATTLIST b c CDATA '" + text + "'>") + elements, defaults},
      {"a default with a long name", subset("<!ATTLIST b " + text + " CDATA ''>") + elements, defaults},
      {"a long default namespace", subset("<!ATTLIST b xmlns CDATA '" + text + "'>") + elements, defaults},
      {"a long entity in content", subset(entity) + root(repeated("&e;", n)), expansion},
      {"a long entity in values", subset(entity) + root(repeated("<b c='&e;'/>", n)), expansion},
      {"a long parameter entity", subset("<!ENTITY % p '<?p " + text + "?>'>" + repeated("%p;", n)) + "<a/>",
       expansion},
  };
}

std::vector<Shape> repeated_namespace_shapes(std::size_t n) {
  const std::string records = repeated("<p:b/>", n);
  return {
      {"a long URI that needs escaping",
       "<a xmlns:p='u:" + repeated("&amp;" + std::string(20, 'u'), n / 20) + "'>" + records + "</a>",
       repetition},
      {"a long URI", "<a xmlns:p='u:" + std::string(n, 'u') + "'>" + records + "</a>", repetition},
      {"many prefixes", "<a xmlns:p='u:'" + numbered(" xmlns:p@='u:'", n / 10) + ">" + records + "</a>",
       repetition},
      {"a prefix that is shadowed many times",
       numbered("<a xmlns:p='u:@'>", n / 10) + repeated("<c xmlns:q='u:'><p:b/></c>", n) +
           repeated("</a>", n / 10),
       repetition},
  };
}

std::vector<Shape> repeated_identifier_shapes(std::size_t n) {
  return {{"a long identifier",
           subset("<!ENTITY e SYSTEM '" + std::string(2 * n, 's') + "'>") + "<a xmlns:p='u:'>" +
               repeated("<p:b>&e;</p:b>", n) + "</a>",
           repetition}};
}

std::vector<Shape> exponential_shapes(std::size_t levels) {
  const std::string top = "e" + std::to_string(levels) + ";";
  std::vector<Shape> shapes;
  for (const std::string leaf : {"lol", "", "<a/>", "&u;"})
    shapes.push_back(
        {"laughs ending in '" + leaf + "'", subset(laughs(leaf, levels)) + root("&" + top), expansion});
  shapes.push_back({"laughs in a value", subset(laughs("lol", levels)) + "<a b='&" + top + "'/>", expansion});
  shapes.push_back({"laughs in a default",
                    subset(laughs("lol", levels) + "<!ATTLIST b c CDATA '&" + top + "'>") + "<a/>",
                    expansion});
  shapes.push_back(
      {"laughs at the start of a long document",
       subset(laughs("<a/>", levels)) + root(std::string(2000, ' ') + "&" + top + std::string(300'000, ' ')),
       expansion});
  std::string parameters = "<!ENTITY % e0 '<?p?>'>";
  for (std::size_t level = 0; level < levels; ++level) {
    parameters += "<!ENTITY % e" + std::to_string(level + 1) + " '" +
                  repeated("&#37;e" + std::to_string(level) + ";", 10) + "'>";
  }
  shapes.push_back({"laughs of parameter entities", subset(parameters + "%" + top) + "<a/>", expansion});
  return shapes;
}

}  // namespace taut::test
