// Keeps a stack of namespace declarations.
#include "src/stream/declarations_in_scope.hpp"

#include <algorithm>

namespace taut::detail {

void DeclarationsInScope::follow(std::span<const QueuedEvent> events, const EventQueue& queue,
                                 const NameTable& names) {
  std::size_t innermost = innermost_depth();
  if (!queue.may_change_scope(innermost)) return;
  for (const QueuedEvent& event : events) {
    const bool leaves = event.depth == innermost && event.kind == EventKind::end_element;
    if (!event.declares && !leaves) continue;
    leaves ? leave(event.depth) : enter(event.depth, queue.attributes(event), names);
    innermost = innermost_depth();
    has_changed_ = true;
  }
}

void DeclarationsInScope::enter(std::size_t depth, std::span<const QueuedAttribute> attributes,
                                const NameTable& names) {
  for (const auto& [id, uri] : attributes) {
    if (names[id].uri != NameTable::xmlns_uri) continue;
    entries_.push_back({depth, text_.size(), names[id].qualified.size(), uri.size()});
    text_.append(names[id].qualified);
    text_.append(uri);
  }
}

void DeclarationsInScope::leave(std::size_t depth) {
  for (; innermost_depth() == depth; entries_.pop_back()) text_.set_size(entries_.back().start);
}

void DeclarationsInScope::find_in_force() {
  in_force_.clear();
  for (const Entry& entry : entries_) {
    const char* const name = text_.data() + entry.start;
    in_force_.push_back({{name, entry.name_size}, {name + entry.name_size, entry.uri_size}});
  }
  // Of those with one name, the innermost is the last in `text_`, and is put first.
  std::ranges::sort(in_force_, [](const Declared& a, const Declared& b) {
    return a.name != b.name ? a.name < b.name : a.name.data() > b.name.data();
  });
  Declared* end = std::ranges::unique(in_force_, {}, &Declared::name).begin();
  end = std::remove_if(in_force_.begin(), end, [](const Declared& declared) { return declared.uri.empty(); });
  in_force_.set_size(static_cast<std::size_t>(end - in_force_.begin()));
  has_changed_ = false;
}

}  // namespace taut::detail
