// Splits predicates, shortens paths and finds what a predicate need not evaluate twice.
#include "src/xpath/planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace taut::detail::xpath {
namespace {

// A number is compared with the position, and a variable may be a number.
bool is_positional(const Expression& predicate) {
  return predicate.uses_position_or_size || predicate.type == Type::number ||
         predicate.type == Type::of_variable;
}

bool is_bare(const Step& step, Axis axis) {
  return step.axis == axis && step.test.form == NodeTest::node && !step.predicates.are_positional() &&
         step.predicates.conditions.first == nullptr;
}

Expression* take_first(List<Expression>& list) {
  Expression* first = list.first;
  list.first = std::exchange(first->next, nullptr);
  return first;
}

// Puts a constant operand on the right, where evaluation looks for it.
void orient(Expression& comparison) {
  auto& [left, right] = comparison.operands;
  if (left->operation != Operation::literal && left->operation != Operation::numeral) return;
  std::swap(left, right);
  left->next = right;
  right->next = nullptr;
  comparison.operation = mirrored(comparison.operation);
}

// Finds how many nodes the first positional predicate can look at. It is dropped where that says it all.
void bound(Predicates& predicates) {
  const Expression* bounding = predicates.rest.first;
  Operation relation = Operation::equal;
  if (is_comparison(bounding->operation) && bounding->first().operation == Operation::position) {
    relation = bounding->operation;
    bounding = &bounding->second();
  }
  if (bounding->operation == Operation::last && relation == Operation::equal) {
    predicates.last_only = true;
    take_first(predicates.rest);
  }
  if (bounding->operation != Operation::numeral) return;
  if (relation != Operation::equal && relation != Operation::less && relation != Operation::less_or_equal)
    return;
  const double highest = relation == Operation::less ? std::ceil(bounding->number) - 1 : bounding->number;
  constexpr double beyond_any_size = 0x1p53;
  predicates.limit = static_cast<std::size_t>(std::clamp(highest, 0.0, beyond_any_size));
  if (relation != Operation::equal || highest == 1) take_first(predicates.rest);
}

class Planner {
 public:
  explicit Planner(Program& program) : program_(program) {}

  // `repeated` tells that the expression may be evaluated once for each of many nodes.
  void visit(Expression& expression, bool repeated) {
    if (repeated && is_worth_keeping(expression)) {
      make_invariant(expression);
      repeated = false;
    }
    if (expression.operation == Operation::variable || expression.operation == Operation::invariant) {
      expression.slot = static_cast<std::uint32_t>(program_.constants.size());
      program_.constants.push_back(&expression);
    }
    if (is_comparison(expression.operation)) orient(expression);
    for (Expression* operand = expression.operands.first; operand != nullptr; operand = operand->next) {
      visit(*operand, repeated);
    }
    if (expression.operation == Operation::filter) split(*expression.predicates);
    if (expression.operation == Operation::path) shorten(expression);
  }

 private:
  static bool is_worth_keeping(const Expression& expression) {
    return !expression.uses_node && !expression.uses_position_or_size && expression.operands.first != nullptr;
  }

  void make_invariant(Expression& expression) {
    Expression* inner = program_.arena.make(expression);
    inner->next = nullptr;
    expression = {.operation = Operation::invariant,
                  .type = inner->type,
                  .joined_by = inner->joined_by,
                  .offset = inner->offset,
                  .operands = {inner, inner},
                  .next = expression.next};
  }

  void split(Predicates& predicates) {
    for (Expression* each = predicates.rest.first; each != nullptr; each = each->next) visit(*each, true);
    while (predicates.rest.first != nullptr && !is_positional(*predicates.rest.first)) {
      predicates.conditions.append(take_first(predicates.rest));
    }
    if (predicates.rest.first != nullptr) bound(predicates);
  }

  void shorten(Expression& path) {
    for (Step* step = path.steps.first; step != nullptr; step = step->next) split(step->predicates);
    Step* step = std::exchange(path.steps, {}).first;
    while (step != nullptr) {
      Step* next = std::exchange(step->next, nullptr);
      const bool is_idle = is_bare(*step, Axis::self) && (next != nullptr || path.steps.first != nullptr);
      if (next != nullptr && is_bare(*step, Axis::descendant_or_self)) {
        descend(path, *step, *next);
      } else if (!is_idle) {
        append(path, step);
      }
      step = next;
    }
    const Step& only = *path.steps.first;
    path.is_adjacent = path.operands.first == nullptr && only.next == nullptr &&
                       only.predicates.conditions.first == nullptr && !only.predicates.are_positional() &&
                       (only.axis == Axis::child || only.axis == Axis::attribute || only.axis == Axis::self ||
                        only.axis == Axis::parent);
  }

  // Plans the `//` before `next`, so that it does not gather every node.
  void descend(Expression& path, Step& descent, Step& next) {
    if (next.axis == Axis::attribute) {
      descent.test.form = NodeTest::any_name;
    } else if (next.axis == Axis::child && !next.predicates.are_positional()) {
      next.axis = Axis::descendant;
      return;
    } else if (next.axis == Axis::child && next.test.form == NodeTest::name) {
      // Positions count among siblings, and only the parents of such elements have any to count.
      append(path, program_.arena.make(Step{.axis = Axis::descendant, .test = next.test}));
      descent.axis = Axis::parent;
    } else if (next.axis == Axis::child) {
      descent.test.form = NodeTest::branch;
    }
    append(path, &descent);
  }

  void append(Expression& path, Step* step) {
    step->slot = static_cast<std::uint32_t>(program_.steps.size());
    program_.steps.push_back(step);
    path.steps.append(step);
  }

  Program& program_;
};

}  // namespace

void plan(Program& program, Expression& root) {
  Planner(program).visit(root, false);
  program.root = &root;
}

}  // namespace taut::detail::xpath
