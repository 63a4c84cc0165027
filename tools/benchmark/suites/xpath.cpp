// XPath on three real files, beside pugixml and libxml2. Each query's result is first checked against both.
#include <libxml/xpath.h>

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

#include "taut/xml.hpp"
#include "tools/benchmark/parsers.hpp"
#include "tools/benchmark/suite.hpp"

namespace bench {
namespace {

struct Queries {
  const char* file;
  std::vector<const char*> queries;
};

constexpr const char* ignoring_case =
    "//description[contains(translate(.,'ABCDEFGHIJKLMNOPQRSTUVWXYZ',"
    "'abcdefghijklmnopqrstuvwxyz'),'dragon')]";

const std::vector<Queries> whole_document_queries{
    {"gl.xml",
     {"/registry/commands/command/proto/name", "//command[proto/name='glDrawArrays']/param",
      "//enum[starts-with(@name,'GL_TEXTURE')]", "//param[last()]/name",
      "//ptype[.='GLenum']/ancestor::command", "//feature//enum | //extension//command", "count(//*)",
      "//command/param[2]/preceding-sibling::*"}},
    {"kanjidic2.xml",
     {"//character[misc/grade=1]/literal", "//reading[@r_type='ja_on']", "count(//meaning[not(@m_lang)])",
      "sum(//stroke_count)", "//meaning[contains(.,'water')]/../../../literal",
      "/kanjidic2/character[position() mod 100 = 0]/literal", "//rmgroup/meaning[1]/text()",
      "//character[count(.//reading) > 8]"}},
    {"vgmplay.xml",
     {"/softwarelist/software[year > 1995]/description", "//rom/@sha1", "//software[@name='sonic']//rom",
      ignoring_case, "//rom[@size > 100000]/ancestor::software/publisher", "//year | //publisher",
      "//feature[substring-after(@value,'.') = 'vgm']",
      "count(//part[string-length(normalize-space(@name)) = 3])"}},
};

const std::vector<const char*> relative_queries{"proto/name", "param[1]/ptype", "count(param)",
                                                "param[@len]/name | alias/@name", "string(../@namespace)"};

struct Free {
  void operator()(xmlDoc* document) const { xmlFreeDoc(document); }
  void operator()(xmlXPathContext* context) const { xmlXPathFreeContext(context); }
  void operator()(xmlXPathCompExpr* expression) const { xmlXPathFreeCompExpr(expression); }
  void operator()(xmlXPathObject* value) const { xmlXPathFreeObject(value); }
};
template <class T>
using Owner = std::unique_ptr<T, Free>;

const xmlChar* xml_text(const char* text) { return reinterpret_cast<const xmlChar*>(text); }

// Each `measure` gives a node-set's size, a string's length or a number.
double measure(const taut::XPathValue& value) {
  if (value.type() == taut::XPathType::nodes) return static_cast<double>(value.nodes().size());
  return value.type() == taut::XPathType::string ? static_cast<double>(value.string().size())
                                                 : value.number();
}

double measure(const pugi::xpath_query& query, const pugi::xpath_node& context) {
  if (query.return_type() == pugi::xpath_type_node_set) {
    pugi::xpath_node_set nodes = query.evaluate_node_set(context);
    nodes.sort();
    return static_cast<double>(nodes.size());
  }
  if (query.return_type() == pugi::xpath_type_string)
    return static_cast<double>(query.evaluate_string(context).size());
  return query.evaluate_number(context);
}

double measure(const Owner<xmlXPathObject>& value) {
  if (value->type == XPATH_NODESET) return xmlXPathNodeSetGetLength(value->nodesetval);
  return value->type == XPATH_STRING ? xmlStrlen(value->stringval) : value->floatval;
}

class Trees {
 public:
  explicit Trees(const std::string& text)
      : ours_(taut::load_bytes(text)),
        libxml2_(
            xmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr, libxml2_same_tree)),
        context_(xmlXPathNewContext(libxml2_.get())) {
    require(pugixml_.load_buffer(text.data(), text.size(), pugixml_same_tree));
    xmlXPathOrderDocElems(libxml2_.get());
  }

  // Times `query` from each of the nodes that `from` selects.
  void add_row(Suite& suite, const std::string& row, const char* from, const char* query, bool compiled) {
    const taut::XPathNodes our_contexts = ours_.node().select(from);
    const pugi::xpath_node_set pugixml_contexts = pugixml_.select_nodes(from);
    const Owner<xmlXPathObject> found(xmlXPathEval(xml_text(from), context_.get()));
    const std::span libxml2_contexts(found->nodesetval->nodeTab, our_contexts.size());

    const taut::XPath our_query(query);
    const pugi::xpath_query pugixml_query(query);
    const Owner<xmlXPathCompExpr> libxml2_query(xmlXPathCompile(xml_text(query)));
    double totals[3] = {};
    const auto contender = [&](const char* name, double& total, const auto& contexts, auto evaluate) {
      return Contender{name, [&total, &contexts, evaluate] {
                         total = 0;
                         for (const auto& context : contexts) total += evaluate(context);
                       }};
    };
    suite.time(
        row, 0,
        {contender("taut", totals[0], our_contexts,
                   [&](const taut::XPathNode& node) {
                     return measure(compiled ? our_query.evaluate(node) : node.node().select(query));
                   }),
         contender("pugixml", totals[1], pugixml_contexts,
                   [&](const pugi::xpath_node& node) {
                     return compiled ? measure(pugixml_query, node) : measure(pugi::xpath_query(query), node);
                   }),
         contender("libxml2", totals[2], libxml2_contexts, [&](xmlNode* node) {
           context_->node = node;
           return measure(
               Owner<xmlXPathObject>(compiled ? xmlXPathCompiledEval(libxml2_query.get(), context_.get())
                                              : xmlXPathEval(xml_text(query), context_.get())));
         })});
    if (totals[0] != totals[1] || totals[0] != totals[2])
      throw std::runtime_error("the results differ for " + row);
  }

 private:
  taut::Document ours_;
  pugi::xml_document pugixml_;
  Owner<xmlDoc> libxml2_;
  Owner<xmlXPathContext> context_;
};

// As code in a Markdown table.
std::string label(const char* query) {
  std::string text = "`";
  for (const char each : std::string_view(query)) text += each == '|' ? "\\|" : std::string(1, each);
  return text + '`';
}

}  // namespace

void run_suite(Suite& suite) {
  const std::vector<Input> inputs = suite.inputs();
  const auto find = [&](std::string_view file) { return std::ranges::find(inputs, file, &Input::name); };
  suite.table(
      "XPath",
      "A compiled query on a parsed document, giving nodes in document order. All three trees keep white "
      "space, and libxml2's elements are numbered first, with `xmlXPathOrderDocElems`.");
  for (const auto& [file, queries] : whole_document_queries) {
    if (find(file) == inputs.end()) continue;
    Trees trees(find(file)->documents.front());
    for (const char* query : queries)
      trees.add_row(suite, std::string(file) + ": " + label(query), "/", query, true);
  }

  if (find("gl.xml") == inputs.end()) return;
  Trees trees(find("gl.xml")->documents.front());
  const char* const commands = "/registry/commands/command";
  suite.table("XPath from many nodes",
              "A relative query from each command of `gl.xml`. A one-line call compiles it each time.");
  for (const char* query : relative_queries)
    trees.add_row(suite, "gl.xml, compiled: " + label(query), commands, query, true);
  for (const char* query : std::span(relative_queries).first(2)) {
    trees.add_row(suite, "gl.xml, one line: " + label(query), commands, query, false);
  }
}

}  // namespace bench
