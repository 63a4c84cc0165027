// Writes the results of taut query.
#pragma once

#include <string_view>

#include "taut/xpath_value.hpp"

namespace taut::cli {

class QueryOutput {
 public:
  QueryOutput(bool as_xml, char terminator);

  // A node-set gives one result for each node.
  void write(const XPathValue& value) const;

 private:
  void write_result(std::string_view text) const;

  bool as_xml_;
  char terminator_;
};

}  // namespace taut::cli
