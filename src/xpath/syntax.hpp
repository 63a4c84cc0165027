// The scanner and parser that are generated from grammar/xpath.re and grammar/xpath.y.
#pragma once

#include <cstdint>
#include <string>

#include "src/xpath/program.hpp"

namespace taut::detail::xpath {

class Builder;

// A run of unary minus signs.
struct Signs {
  std::uint32_t offset;
  bool are_odd;
};

[[noreturn]] inline void fail_nesting(const Program& program, std::uint32_t offset) {
  program.fail(code::nesting_limit,
               "the expression nests more than " + std::to_string(max_nesting) + " levels deep", offset);
}

class Scanner {
 public:
  explicit Scanner(const Program& program)
      : program_(program), cursor_(reinterpret_cast<const unsigned char*>(program.source.data())) {}

  // Returns one of the parser's token kinds. Throws XPathError.
  int next();
  // Of the last token.
  Span span() const { return {offset_of(start_), offset_of(cursor_)}; }

 private:
  int scan_operator();
  int scan_operand();
  int operand(int token) {
    after_operand_ = true;
    return token;
  }
  int infix(int token) {
    after_operand_ = false;
    return token;
  }
  int open(int token) {
    if (++depth_ > max_nesting) fail_nesting(program_, offset_of(start_));
    return infix(token);
  }
  int close(int token) {
    --depth_;
    return operand(token);
  }
  [[noreturn]] void fail(const char* message) const {
    program_.fail(code::invalid_token, message, offset_of(start_));
  }
  std::uint32_t offset_of(const unsigned char* place) const {
    return static_cast<std::uint32_t>(reinterpret_cast<const char*>(place) - program_.source.data());
  }

  const Program& program_;
  const unsigned char* cursor_;
  const unsigned char* start_ = nullptr;
  unsigned depth_ = 0;
  bool after_operand_ = false;
};

// Throws XPathError.
Expression* parse(Builder& builder);

}  // namespace taut::detail::xpath
