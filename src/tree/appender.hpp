// Builds a document from events that a parser has already checked, and repeats no check.
#pragma once

#include <string_view>

#include "src/tree/store.hpp"

namespace taut::detail {

// Adds nodes at the end of the document. Every string is copied.
class Appender {
 public:
  // The events may come from inside a document, whose namespace declarations the writer must then supply.
  explicit Appender(Store& store) : store_(store) { store.note_edit(); }

  // What follows goes into the element, or into its content if it is an XHTML template.
  Ref open_element(std::string_view name, std::string_view namespace_uri);
  // Adds to the element that was opened last, before anything else is added.
  void add_attribute(std::string_view name, std::string_view namespace_uri, std::string_view value);
  void close_element();
  // `kind` is text, cdata or comment. Each call makes one node.
  void add_data(NodeKind kind, std::string_view data);
  void add_processing_instruction(std::string_view target, std::string_view data);

 private:
  NameId intern(std::string_view name, std::string_view namespace_uri);

  Store& store_;
  Ref parent_ = document_ref;
  Ref element_ = 0;
  Ref last_attribute_ = 0;
};

}  // namespace taut::detail
