// The ways into the parser.
#pragma once

#include <string>

#include "taut/options.hpp"
#include "tests/support/texts.hpp"

namespace taut::test {

struct Input {
  explicit Input(const std::string& text) : text(text), units(to_utf16(text)) {}

  std::string text;
  std::u16string units;
};

struct Route {
  const char* name;
  void (*parse)(const Input&, const ParseOptions&);
};

// Unless a stop may be requested, they also ask for every location.
namespace route {
extern const Route tree;
// From 16-bit text.
extern const Route wide;
extern const Route fragment;
extern const Route checker;
extern const Route reader;
// A reader that gets one byte at a time.
extern const Route trickle;
// A reader that makes a tree of the root.
extern const Route element;
// A reader that makes a tree of each child of the root.
extern const Route children;
}  // namespace route

}  // namespace taut::test
