// Tells how an edit was refused.
#pragma once

#include <string>

#include "taut/dom_error.hpp"

namespace taut::test {

template <class Edit>
std::string refusal_of(Edit edit) {
  try {
    edit();
  } catch (const DomError& error) {
    return std::string(error.code());
  }
  return "accepted";
}

}  // namespace taut::test

#define REFUSAL(...) taut::test::refusal_of([&] { __VA_ARGS__; })
