// The tokens of XPath 1.0, section 3.7. The text ends with a NUL, which no token holds.
#include "gen/xpath_parser.hpp"
#include "src/xpath/syntax.hpp"

/*!include:re2c "characters.re" */
/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor_;
  re2c:define:YYMARKER = marker;
  re2c:define:YYCTXMARKER = name_end;
  re2c:yyfill:enable = 0;
  re2c:sentinel = 0;

  QName = NCName | PrefixedName;

  // [29] Literal ::= '"' [^"]* '"' | "'" [^']* "'"
  Literal = ["] (Char \ ["])* ["] | ['] (Char \ ['])* ['];

  // [31] Digits ::= [0-9]+
  Digits = [0-9]+;

  // [30] Number ::= Digits ('.' Digits?)? | '.' Digits
  Number = Digits ("." Digits?)? | "." Digits;

  // [36] VariableReference ::= '$' QName
  VariableReference = "$" QName;

  // [37] NameTest ::= '*' | NCName ':' '*' | QName
  NameTest = "*" | NCName ":*" | QName;

  // [39] ExprWhitespace ::= S
  ExprWhitespace = S;
*/

namespace taut::detail::xpath {

// [28] ExprToken, where it means the same everywhere.
int Scanner::next() {
  const unsigned char* marker = nullptr;
  for (;;) {
    start_ = cursor_;
    /*!re2c
      ExprWhitespace { continue; }
      "(" { return open(OPEN_PARENTHESIS); }
      ")" { return close(CLOSE_PARENTHESIS); }
      "[" { return open(OPEN_BRACKET); }
      "]" { return close(CLOSE_BRACKET); }
      "." { return operand(DOT); }
      ".." { return operand(DOUBLE_DOT); }
      "@" { return infix(AT); }
      "," { return infix(COMMA); }
      "::" { return infix(DOUBLE_COLON); }
      Literal { return operand(LITERAL); }
      Number { return operand(NUMBER); }
      VariableReference { return operand(VARIABLE_REFERENCE); }

      // [32] Operator ::= OperatorName | MultiplyOperator
      //     | '/' | '//' | '|' | '+' | '-' | '=' | '!=' | '<' | '<=' | '>' | '>='
      "/" { return infix(SLASH); }
      "//" { return infix(DOUBLE_SLASH); }
      "|" { return infix(BAR); }
      "+" { return infix(PLUS); }
      "-" { return infix(MINUS); }
      "=" { return infix(EQUAL); }
      "!=" { return infix(NOT_EQUAL); }
      "<" { return infix(LESS); }
      "<=" { return infix(LESS_OR_EQUAL); }
      ">" { return infix(GREATER); }
      ">=" { return infix(GREATER_OR_EQUAL); }

      ["'] { fail("the string is not closed, or holds a character that XML does not allow"); }
      "$" { fail("'$' must be followed by the name of a variable"); }
      Number [eE] [+-]? Digits { fail("XPath 1.0 numbers have no exponent"); }
      "==" { fail("equality is written '='"); }
      "&&" { fail("conjunction is written 'and'"); }
      "||" { fail("disjunction is written 'or', and a union '|'"); }
      * { break; }
    */
  }
  cursor_ = start_;
  if (offset_of(cursor_) == program_.source.size()) return END;
  return after_operand_ ? scan_operator() : scan_operand();
}

// After an operand, `*` and names are operators.
int Scanner::scan_operator() {
  const unsigned char* marker = nullptr;
  /*!re2c
    // [33] OperatorName ::= 'and' | 'or' | 'mod' | 'div'
    "and" { return infix(AND); }
    "or" { return infix(OR); }
    "mod" { return infix(MOD); }
    "div" { return infix(DIV); }

    // [34] MultiplyOperator ::= '*'
    "*" { return infix(MULTIPLY); }

    // The grammar refuses it.
    NCName { return operand(NAME_TEST); }
    * { fail("no XPath token starts with this character"); }
  */
}

// Elsewhere, what follows a name tells what it is.
int Scanner::scan_operand() {
  const unsigned char* marker = nullptr;
  const unsigned char* name_end = nullptr;
  /*!re2c
    // [38] NodeType ::= 'comment' | 'text' | 'processing-instruction' | 'node'
    "comment" / ExprWhitespace? "(" { return COMMENT; }
    "text" / ExprWhitespace? "(" { return TEXT; }
    "processing-instruction" / ExprWhitespace? "(" { return PROCESSING_INSTRUCTION; }
    "node" / ExprWhitespace? "(" { return NODE; }

    // [35] FunctionName ::= QName - NodeType
    QName / ExprWhitespace? "(" { return FUNCTION_NAME; }

    NCName / ExprWhitespace? "::" { return AXIS_NAME; }
    NameTest { return operand(NAME_TEST); }
    * { fail("no XPath token starts with this character"); }
  */
}

}  // namespace taut::detail::xpath
