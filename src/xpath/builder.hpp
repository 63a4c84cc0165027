// Builds the tree of an expression for the grammar's actions, and checks what the grammar cannot.
#pragma once

#include <cstdint>
#include <string_view>

#include "src/xpath/program.hpp"
#include "src/xpath/syntax.hpp"
#include "taut/xpath_options.hpp"

namespace taut::detail::xpath {

class Builder {
 public:
  Builder(Program& program, const XPathOptions& options) : program_(program), options_(options) {}

  Program& program() { return program_; }

  Expression* literal(Span quoted);
  Expression* numeral(Span digits);
  Expression* variable(Span reference);
  // A call is opened, given its arguments, and closed.
  Expression* open_call(Span name);
  Expression* add_operand(Expression* parent, Expression* operand);
  Expression* close_call(Expression* call);
  // For `|`, `or` and `and`.
  Expression* chain(Operation operation, Expression* left, Expression* right);
  Expression* arithmetic(Operation operation, Expression* left, Expression* right);
  Expression* comparison(Operation operation, Expression* left, Expression* right);
  Expression* negate(Signs signs, Expression* operand);
  Expression* filter(Expression* operand, Expression* predicate);

  Expression* root(Span slash);
  Expression* path(Step* first);
  Expression* add_step(Expression* path, Step* step);
  // Makes a relative path continue from `start`, across `/` or `//`.
  Expression* join(Expression* start, bool descend, Expression* path);

  Axis axis(Span name) const;
  Step* step(Axis axis, Span where, NodeTest::Form form = NodeTest::node);
  Step* name_test(Span name);
  Step* instruction_test(Span keyword, Span quoted);
  // Gives a step its test. The steps that the two calls above make are on the child axis.
  Step* complete(Step* step, const NodeTest& test) const;
  static Step* add_predicate(Step* step, Expression* predicate);

 private:
  std::string_view text(Span span) const { return program_.source.substr(span.begin, span.end - span.begin); }
  std::string_view unquoted(Span span) const { return text({span.begin + 1, span.end - 1}); }
  std::string_view uri_of(std::string_view prefix, std::uint32_t offset) const;
  Expression* make(Operation operation, Type type, std::uint32_t offset);
  void raise_above(Expression* parent, const Expression* child) const;
  Expression* require_nodes(Expression* expression) const;

  Program& program_;
  const XPathOptions& options_;
};

// Compiles `text` into `program`, which must be new. Throws XPathError.
void compile(std::string_view text, const XPathOptions& options, Program& program);

}  // namespace taut::detail::xpath
