// The namespace declarations that are in force at an event. The parser's own are of no use here, because it
// runs ahead of the reader.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "src/stream/event_queue.hpp"
#include "src/support/array.hpp"

namespace taut::detail {

class DeclarationsInScope {
 public:
  explicit DeclarationsInScope(Memory memory) : entries_(memory), text_(memory) {}

  // Every event must pass through here, in order.
  void follow(std::span<const QueuedEvent> events, const EventQueue& queue, const NameTable& names) {
    std::size_t innermost = innermost_depth();
    if (!queue.may_change_scope(innermost)) return;
    for (const QueuedEvent& event : events) {
      const bool leaves = event.depth == innermost && event.kind == EventKind::end_element;
      if (!event.declares && !leaves) [[likely]] {
        continue;
      }
      leaves ? leave(event.depth) : enter(event.depth, queue.attributes(event), names);
      innermost = innermost_depth();
    }
  }

  // Outermost first, and shadowed ones too.
  std::size_t size() const { return entries_.size(); }
  std::size_t text_size() const { return text_.size(); }
  // Such as `xmlns:p`.
  std::string_view name(std::size_t index) const {
    return {text_.data() + entries_[index].start, entries_[index].name_size};
  }
  std::string_view uri(std::size_t index) const {
    return {name(index).data() + entries_[index].name_size, entries_[index].uri_size};
  }

 private:
  struct Entry {
    std::size_t depth;
    std::size_t start;
    std::size_t name_size;
    std::size_t uri_size;
  };

  std::size_t innermost_depth() const { return entries_.empty() ? 0 : entries_.back().depth; }

  void enter(std::size_t depth, std::span<const QueuedAttribute> attributes, const NameTable& names) {
    for (const auto& [id, uri] : attributes) {
      if (names[id].uri != NameTable::xmlns_uri) continue;
      entries_.push_back({depth, text_.size(), names[id].qualified.size(), uri.size()});
      text_.append(names[id].qualified);
      text_.append(uri);
    }
  }

  void leave(std::size_t depth) {
    for (; innermost_depth() == depth; entries_.pop_back()) text_.set_size(entries_.back().start);
  }

  SmallArray<Entry, 8> entries_;
  SmallArray<char, 512> text_;
};

}  // namespace taut::detail
