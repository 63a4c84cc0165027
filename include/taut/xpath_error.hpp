// The exception for a faulty XPath expression.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "taut/error.hpp"
#include "taut/export.hpp"

namespace taut {

/// An expression cannot be compiled, or cannot be evaluated with the given variables.
class TAUT_API XPathError : public std::runtime_error {
 public:
  /// `code` must outlive the error.
  XPathError(std::string_view code, const std::string& message, Location location)
      : std::runtime_error(message), code_(code), location_(location) {}

  /// A stable identifier such as `xpath/invalid-syntax`.
  std::string_view code() const noexcept { return code_; }
  /// The place in the expression. The offset counts bytes.
  Location location() const noexcept { return location_; }
  std::uint64_t offset() const noexcept { return location_.offset; }
  std::uint64_t line() const noexcept { return location_.line; }
  std::uint64_t column() const noexcept { return location_.column; }

 private:
  std::string_view code_;
  Location location_;
};

}  // namespace taut
