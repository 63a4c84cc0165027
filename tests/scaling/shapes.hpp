// Families of documents that have made other parsers slow or large.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace taut::test {

struct Shape {
  std::string name;
  std::string text;
  // The error's code, or empty if the document is accepted.
  std::string code{};
};

// These need no limit: their length and their cost are proportional to n.
std::vector<Shape> linear_shapes(std::size_t n);

// Those of them that have many names or namespaces.
std::vector<Shape> name_shapes(std::size_t n);

// These are as long, but would cost n squared if a limit did not end them.
std::vector<Shape> quadratic_shapes(std::size_t n);

// These parse in linear work, but each of their n elements `p:b` needs n units from outside itself.
std::vector<Shape> repeated_namespace_shapes(std::size_t n);
std::vector<Shape> repeated_identifier_shapes(std::size_t n);

// These would cost ten to the power of `levels`.
std::vector<Shape> exponential_shapes(std::size_t levels);

}  // namespace taut::test
