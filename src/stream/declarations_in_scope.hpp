// The namespace declarations that are in force at an event. The parser's own are of no use here, because it
// runs ahead of the reader.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "src/stream/event_queue.hpp"
#include "src/support/array.hpp"
#include "src/support/pulse.hpp"

namespace taut::detail {

class DeclarationsInScope {
 public:
  struct Declared {
    // Such as `xmlns:p`.
    std::string_view name;
    std::string_view uri;
  };

  DeclarationsInScope(Memory memory, Pulse& pulse)
      : pulse_(pulse), entries_(memory), text_(memory), in_force_(memory) {}

  // Every event must pass through here, in order.
  void follow(std::span<const QueuedEvent> events, const EventQueue& queue, const NameTable& names);

  // Of all their names and URIs, shadowed ones too.
  std::size_t length() const { return text_.size(); }
  // Those that bind a namespace and are not shadowed, sorted by name. They last until the next `follow`.
  std::span<const Declared> in_force() {
    if (has_changed_) find_in_force();
    return in_force_;
  }

 private:
  // Its name and URI follow one another in `text_`.
  struct Entry {
    std::size_t depth;
    std::size_t start;
    std::size_t name_size;
    std::size_t uri_size;
  };

  std::size_t innermost_depth() const { return entries_.empty() ? 0 : entries_.back().depth; }
  void enter(std::size_t depth, std::span<const QueuedAttribute> attributes, const NameTable& names);
  void leave(std::size_t depth);
  void find_in_force();

  Pulse& pulse_;
  SmallArray<Entry, 8> entries_;
  SmallArray<char, 512> text_;
  SmallArray<Declared, 8> in_force_;
  bool has_changed_ = false;
};

}  // namespace taut::detail
