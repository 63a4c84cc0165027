// Writes the pieces that ordinary and canonical XML share, and refuses those that XML cannot express.
#pragma once

#include <cstddef>
#include <string_view>

#include "src/tree/store.hpp"
#include "src/write/escape.hpp"
#include "src/write/namespace_scope.hpp"
#include "src/write/output.hpp"

namespace taut::detail {

// Each call takes the write position and gives the next one. Calls throw WriteError.
class Markup {
 public:
  Markup(const Store& store, const Drain& drain)
      : store_(store),
        readable_(store.source_buffer.empty() ? store.source.size() : store.source_buffer.capacity()),
        output_(drain) {}

  Output& output() { return output_; }

  // With room to spare for the delimiters that may follow.
  char* name(char* out, std::string_view before, std::string_view name) {
    return put(put(output_.room(out, name.size()), before), name);
  }
  char* name(char* out, std::string_view before, const Spelling* prefix, std::string_view local);

  char* text(char* out, Value value) { return escaped<EscapeContext::text>(output_.room(out), value); }

  // Must follow a call to `name`.
  char* attribute_value(char* out, Value value) {
    return put(escaped<EscapeContext::attribute>(put(out, "=\""), value), "\"");
  }

  // Declares the prefix as it is bound now.
  char* namespace_declaration(char* out, const Spelling* prefix);
  char* cdata(char* out, const LeafRecord& node);
  char* comment(char* out, const LeafRecord& node);
  char* processing_instruction(char* out, const LeafRecord& node);
  char* any_text(char* out, Value value) { return escape<EscapeContext::text>(output_, out, checked(value)); }

 private:
  template <EscapeContext context>
  char* escaped(char* out, Value value) {
    if (value.form() == Value::span && value.offset() + value.length() + span_step <= readable_) [[likely]] {
      return escape_span<context>(output_, out, store_.source.data() + value.offset(), value.length());
    }
    return escape<context>(output_, out, checked(value));
  }

  std::string_view checked(Value value) const;

  const Store& store_;
  // How many bytes may be read from the start of the source.
  std::size_t readable_;
  Output output_;
};

// Throws WriteError unless the text is UTF-8 and all of the class Char.
void require_legal(std::string_view text);

}  // namespace taut::detail
