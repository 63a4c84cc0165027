// A compiled expression: its tree, and the plan that evaluation follows. Evaluation never changes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "src/support/arena.hpp"
#include "src/support/array.hpp"

namespace taut::detail::xpath {

namespace code {
inline constexpr std::string_view invalid_token = "xpath/invalid-token";
inline constexpr std::string_view invalid_syntax = "xpath/invalid-syntax";
inline constexpr std::string_view unknown_axis = "xpath/unknown-axis";
inline constexpr std::string_view unknown_function = "xpath/unknown-function";
inline constexpr std::string_view argument_count = "xpath/argument-count";
inline constexpr std::string_view undeclared_prefix = "xpath/undeclared-prefix";
inline constexpr std::string_view not_a_node_set = "xpath/not-a-node-set";
inline constexpr std::string_view nesting_limit = "xpath/nesting-limit";
inline constexpr std::string_view unbound_variable = "xpath/unbound-variable";
inline constexpr std::string_view foreign_node = "xpath/foreign-node";
}  // namespace code

// Bounds the open brackets and the height of the tree, and so the stacks of the parser and the evaluator.
inline constexpr unsigned max_nesting = 128;

// Bytes of the expression's text.
struct Span {
  std::uint32_t begin;
  std::uint32_t end;
};

enum class Type : std::uint8_t { nodes, boolean, number, string, of_variable };

enum class Axis : std::uint8_t {
  ancestor,
  ancestor_or_self,
  attribute,
  child,
  descendant,
  descendant_or_self,
  following,
  following_sibling,
  namespaces,
  parent,
  preceding,
  preceding_sibling,
  self,
};

inline bool is_descent(Axis axis) { return axis == Axis::descendant || axis == Axis::descendant_or_self; }
inline bool is_ascent(Axis axis) { return axis == Axis::ancestor || axis == Axis::ancestor_or_self; }
inline bool is_sideways(Axis axis) {
  return axis == Axis::following_sibling || axis == Axis::preceding_sibling;
}
inline bool is_reverse(Axis axis) {
  return is_ascent(axis) || axis == Axis::preceding || axis == Axis::preceding_sibling;
}

enum class Operation : std::uint8_t {
  literal,
  numeral,
  variable,
  // An operand inside a predicate that does not depend on the context, and so is evaluated once.
  invariant,
  // The steps, taken from the operand if there is one, and else from the context node.
  path,
  root,
  // The predicates, applied to the operand.
  filter,
  // These four take any number of operands.
  union_of,
  any_of,
  all_of,
  arithmetic,
  negate,
  // How an operand of `arithmetic` joins those before it.
  add,
  subtract,
  multiply,
  divide,
  modulo,
  equal,
  not_equal,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  // The core function library.
  last,
  position,
  count,
  id,
  local_name,
  namespace_uri,
  name,
  string,
  concat,
  starts_with,
  contains,
  substring_before,
  substring_after,
  substring,
  string_length,
  normalize_space,
  translate,
  boolean,
  logical_not,
  true_value,
  false_value,
  lang,
  number,
  sum,
  floor,
  ceiling,
  round,
};

inline bool is_comparison(Operation operation) {
  return operation >= Operation::equal && operation <= Operation::greater_or_equal;
}

// The comparison that gives the same answer with its operands swapped.
inline Operation mirrored(Operation comparison) {
  switch (comparison) {
    case Operation::less: return Operation::greater;
    case Operation::less_or_equal: return Operation::greater_or_equal;
    case Operation::greater: return Operation::less;
    case Operation::greater_or_equal: return Operation::less_or_equal;
    default: return comparison;
  }
}

// A singly linked list through the members' `next`.
template <class Member>
struct List {
  void append(Member* member) {
    (first == nullptr ? first : last->next) = member;
    last = member;
  }

  Member* first = nullptr;
  Member* last = nullptr;
};

struct NodeTest {
  enum Form : std::uint8_t {
    node,
    text,
    comment,
    any_instruction,
    // The target is `local`.
    instruction,
    any_name,
    any_local_name,
    name,
    // A root or an element: the only nodes from which the child axis leads anywhere.
    branch,
  };

  Form form = node;
  std::string_view uri{};
  std::string_view local{};
};

struct Expression;

// The predicates of a step or filter. They are written into `rest`, and planning splits them.
struct Predicates {
  static constexpr std::size_t unlimited = ~std::size_t{0};

  bool are_positional() const { return rest.first != nullptr || limit != unlimited || last_only; }

  // The leading ones that ignore position and size, and so can test each node as it is found.
  List<Expression> conditions{};
  // Of the nodes that meet the conditions, only the first `limit` can be selected...
  std::size_t limit = unlimited;
  // ...or only the last one.
  bool last_only = false;
  // Applied one after another to what remains.
  List<Expression> rest{};
};

struct Step {
  Axis axis;
  NodeTest test;
  Predicates predicates{};
  std::uint32_t offset = 0;
  // Of the step's state in an evaluation.
  std::uint32_t slot = 0;
  Step* next = nullptr;
};

struct Expression {
  const Expression& first() const { return *operands.first; }
  const Expression& second() const { return *operands.first->next; }

  Operation operation;
  Type type;
  Operation joined_by = Operation::add;
  bool uses_node = false;
  bool uses_position_or_size = false;
  // A path of one step from the context node, on the child, attribute, self or parent axis, with no
  // predicates.
  bool is_adjacent = false;
  std::uint16_t height = 1;
  std::uint32_t offset = 0;
  // Of the value of a variable or invariant in an evaluation.
  std::uint32_t slot = 0;
  double number = 0;
  // A literal's value or a variable's name.
  std::string_view text{};
  List<Expression> operands{};
  List<Step> steps{};
  Predicates* predicates = nullptr;
  Expression* next = nullptr;
};

class Program {
 public:
  explicit Program(Memory memory) : arena(memory, first_space_), steps(memory), constants(memory) {}

  [[noreturn]] void fail(std::string_view code, const std::string& message, std::uint32_t offset) const;

  Arena arena;
  // Followed by a NUL.
  std::string_view source;
  const Expression* root = nullptr;
  // By slot.
  SmallArray<const Step*, 8> steps;
  // The variable references and invariants, by slot.
  SmallArray<const Expression*, 4> constants;

 private:
  alignas(Arena::alignment) char first_space_[1024];
};

}  // namespace taut::detail::xpath
