// The grammar of XPath 1.0, sections 2 and 3.
//
// The scanner bounds the open brackets, and every list is left-recursive, so the parser's stack is bounded.
// It lives on the machine's stack, which lets actions throw.
%require "3.8"
%define api.prefix {taut_xpath_}
%define api.pure full
%define api.value.type union
%define parse.error detailed
%expect 0
%param {taut::detail::xpath::Scanner& scanner}
%parse-param {taut::detail::xpath::Builder& build} {taut::detail::xpath::Expression*& result}

%code requires {
#include "src/xpath/syntax.hpp"
}

%code {
#include "src/xpath/builder.hpp"

#define YYSTACK_USE_ALLOCA 1

using namespace taut::detail::xpath;

// Every token's value is its span, and they all share one place in the union.
static int yylex(YYSTYPE* value, Scanner& scanner) {
  const int token = scanner.next();
  value->LITERAL = scanner.span();
  return token;
}

static void yyerror(Scanner& scanner, Builder& build, Expression*&, const char* message) {
  build.program().fail(code::invalid_syntax, message, scanner.span().begin);
}
}

// Clang warns that the count of errors is never read.
%initial-action { static_cast<void>(yynerrs); }

%token END 0 "end of expression"
%token <taut::detail::xpath::Span>
  OPEN_PARENTHESIS "(" CLOSE_PARENTHESIS ")" OPEN_BRACKET "[" CLOSE_BRACKET "]"
  DOT "." DOUBLE_DOT ".." AT "@" COMMA "comma" DOUBLE_COLON "::"
  SLASH "/" DOUBLE_SLASH "//" BAR "|" PLUS "+" MINUS "-" MULTIPLY "*"
  EQUAL "=" NOT_EQUAL "!=" LESS "<" LESS_OR_EQUAL "<=" GREATER ">" GREATER_OR_EQUAL ">="
  AND "and" OR "or" MOD "mod" DIV "div"
  COMMENT "comment" TEXT "text" PROCESSING_INSTRUCTION "processing-instruction" NODE "node"
  NAME_TEST "name" FUNCTION_NAME "function call" AXIS_NAME "axis"
  LITERAL "string" NUMBER "number" VARIABLE_REFERENCE "variable"

%nterm <taut::detail::xpath::Expression*>
  LocationPath AbsoluteLocationPath RelativeLocationPath Predicate Expr PrimaryExpr FunctionCall OpenCall
  Arguments UnionExpr PathExpr FilterExpr
%nterm <taut::detail::xpath::Step*> Step FullStep AxisSpecifier NodeTest AbbreviatedStep
%nterm <taut::detail::xpath::Signs> Signs

// Productions [21] to [26], from the loosest.
%left "or"
%left "and"
%left "=" "!="
%left "<" "<=" ">" ">="
%left "+" "-"
%left "*" "div" "mod"

%%

Whole: Expr { result = $1; };

// [1] LocationPath ::= RelativeLocationPath | AbsoluteLocationPath
LocationPath: RelativeLocationPath | AbsoluteLocationPath;

// [2] AbsoluteLocationPath ::= '/' RelativeLocationPath? | AbbreviatedAbsoluteLocationPath
// [10] AbbreviatedAbsoluteLocationPath ::= '//' RelativeLocationPath
AbsoluteLocationPath:
  "/" { $$ = build.root($1); }
| "/" RelativeLocationPath { $$ = build.join(build.root($1), false, $2); }
| "//" RelativeLocationPath { $$ = build.join(build.root($1), true, $2); };

// [3] RelativeLocationPath ::= Step | RelativeLocationPath '/' Step | AbbreviatedRelativeLocationPath
// [11] AbbreviatedRelativeLocationPath ::= RelativeLocationPath '//' Step
RelativeLocationPath:
  Step { $$ = build.path($1); }
| RelativeLocationPath "/" Step { $$ = build.add_step($1, $3); }
| RelativeLocationPath "//" Step
    { $$ = build.add_step(build.add_step($1, build.step(Axis::descendant_or_self, $2)), $3); };

// [4] Step ::= AxisSpecifier NodeTest Predicate* | AbbreviatedStep
Step: FullStep | AbbreviatedStep;
FullStep:
  AxisSpecifier NodeTest { $$ = build.complete($1, $2->test); }
| NodeTest { $$ = build.complete($1, $1->test); }
| FullStep Predicate { $$ = Builder::add_predicate($1, $2); };

// [5] AxisSpecifier ::= AxisName '::' | AbbreviatedAxisSpecifier
// [13] AbbreviatedAxisSpecifier ::= '@'?
// The empty one is FullStep's second alternative.
AxisSpecifier:
  "axis" "::" { $$ = build.step(build.axis($1), $1); }
| "@" { $$ = build.step(Axis::attribute, $1); };

// [7] NodeTest ::= NameTest | NodeType '(' ')' | 'processing-instruction' '(' Literal ')'
NodeTest:
  "name" { $$ = build.name_test($1); }
| "comment" "(" ")" { $$ = build.step(Axis::child, $1, NodeTest::comment); }
| "text" "(" ")" { $$ = build.step(Axis::child, $1, NodeTest::text); }
| "node" "(" ")" { $$ = build.step(Axis::child, $1, NodeTest::node); }
| "processing-instruction" "(" ")" { $$ = build.step(Axis::child, $1, NodeTest::any_instruction); }
| "processing-instruction" "(" "string" ")" { $$ = build.instruction_test($1, $3); };

// [8] Predicate ::= '[' PredicateExpr ']'
// [9] PredicateExpr ::= Expr
Predicate: "[" Expr "]" { $$ = $2; };

// [12] AbbreviatedStep ::= '.' | '..'
AbbreviatedStep:
  "." { $$ = build.step(Axis::self, $1); }
| ".." { $$ = build.step(Axis::parent, $1); };

// [15] PrimaryExpr ::= VariableReference | '(' Expr ')' | Literal | Number | FunctionCall
PrimaryExpr:
  "variable" { $$ = build.variable($1); }
| "(" Expr ")" { $$ = $2; }
| "string" { $$ = build.literal($1); }
| "number" { $$ = build.numeral($1); }
| FunctionCall;

// [16] FunctionCall ::= FunctionName '(' ( Argument ( ',' Argument )* )? ')'
// [17] Argument ::= Expr
FunctionCall:
  OpenCall ")" { $$ = build.close_call($1); }
| Arguments ")" { $$ = build.close_call($1); };
OpenCall: "function call" "(" { $$ = build.open_call($1); };
Arguments:
  OpenCall Expr { $$ = build.add_operand($1, $2); }
| Arguments "comma" Expr { $$ = build.add_operand($1, $3); };

// [18] UnionExpr ::= PathExpr | UnionExpr '|' PathExpr
UnionExpr:
  PathExpr
| UnionExpr "|" PathExpr { $$ = build.chain(Operation::union_of, $1, $3); };

// [19] PathExpr ::= LocationPath | FilterExpr
//     | FilterExpr '/' RelativeLocationPath | FilterExpr '//' RelativeLocationPath
PathExpr:
  LocationPath
| FilterExpr
| FilterExpr "/" RelativeLocationPath { $$ = build.join($1, false, $3); }
| FilterExpr "//" RelativeLocationPath { $$ = build.join($1, true, $3); };

// [20] FilterExpr ::= PrimaryExpr | FilterExpr Predicate
FilterExpr:
  PrimaryExpr
| FilterExpr Predicate { $$ = build.filter($1, $2); };

// [14] Expr ::= OrExpr
// The levels below are one symbol with declared precedences, which saves seven reductions for each operand.
Expr:
// [21] OrExpr ::= AndExpr | OrExpr 'or' AndExpr
  Expr "or" Expr { $$ = build.chain(Operation::any_of, $1, $3); }
// [22] AndExpr ::= EqualityExpr | AndExpr 'and' EqualityExpr
| Expr "and" Expr { $$ = build.chain(Operation::all_of, $1, $3); }
// [23] EqualityExpr ::= RelationalExpr | EqualityExpr '=' RelationalExpr | EqualityExpr '!=' RelationalExpr
| Expr "=" Expr { $$ = build.comparison(Operation::equal, $1, $3); }
| Expr "!=" Expr { $$ = build.comparison(Operation::not_equal, $1, $3); }
// [24] RelationalExpr ::= AdditiveExpr | RelationalExpr '<' AdditiveExpr | RelationalExpr '>' AdditiveExpr
//     | RelationalExpr '<=' AdditiveExpr | RelationalExpr '>=' AdditiveExpr
| Expr "<" Expr { $$ = build.comparison(Operation::less, $1, $3); }
| Expr ">" Expr { $$ = build.comparison(Operation::greater, $1, $3); }
| Expr "<=" Expr { $$ = build.comparison(Operation::less_or_equal, $1, $3); }
| Expr ">=" Expr { $$ = build.comparison(Operation::greater_or_equal, $1, $3); }
// [25] AdditiveExpr ::= MultiplicativeExpr
//     | AdditiveExpr '+' MultiplicativeExpr | AdditiveExpr '-' MultiplicativeExpr
| Expr "+" Expr { $$ = build.arithmetic(Operation::add, $1, $3); }
| Expr "-" Expr { $$ = build.arithmetic(Operation::subtract, $1, $3); }
// [26] MultiplicativeExpr ::= UnaryExpr | MultiplicativeExpr MultiplyOperator UnaryExpr
//     | MultiplicativeExpr 'div' UnaryExpr | MultiplicativeExpr 'mod' UnaryExpr
| Expr "*" Expr { $$ = build.arithmetic(Operation::multiply, $1, $3); }
| Expr "div" Expr { $$ = build.arithmetic(Operation::divide, $1, $3); }
| Expr "mod" Expr { $$ = build.arithmetic(Operation::modulo, $1, $3); }
// [27] UnaryExpr ::= UnionExpr | '-' UnaryExpr
| UnionExpr
| Signs UnionExpr { $$ = build.negate($1, $2); };

// Gathered left-recursively.
Signs:
  "-" { $$ = {$1.begin, true}; }
| Signs "-" { $$ = {$1.offset, !$1.are_odd}; };

%%

Expression* taut::detail::xpath::parse(Builder& builder) {
  Scanner scanner(builder.program());
  Expression* result = nullptr;
  yyparse(scanner, builder, result);
  return result;
}
