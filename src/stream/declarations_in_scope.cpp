// Keeps a stack of namespace declarations.
#include "src/stream/declarations_in_scope.hpp"

#include <algorithm>
#include <utility>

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
    pulse_.spend(1);
    if (names[id].uri != NameTable::xmlns_uri) continue;
    entries_.push_back({depth, text_.size(), names[id].qualified.size(), uri.size()});
    text_.append(names[id].qualified, pulse_);
    text_.append(uri, pulse_);
  }
}

void DeclarationsInScope::leave(std::size_t depth) {
  for (; innermost_depth() == depth; entries_.pop_back()) {
    pulse_.spend(1);
    text_.set_size(entries_.back().start);
  }
}

void DeclarationsInScope::find_in_force() {
  in_force_.clear();
  for (const Entry& entry : entries_) {
    pulse_.spend(1);
    const char* const name = text_.data() + entry.start;
    in_force_.push_back({{name, entry.name_size}, {name + entry.name_size, entry.uri_size}});
  }
  // Of those with one name, the innermost is the last in `text_`, and is put first.
  std::ranges::sort(in_force_, [&](const Declared& a, const Declared& b) {
    pulse_.spend(std::min(a.name.size(), Pulse::interval));
    return a.name != b.name ? a.name < b.name : a.name.data() > b.name.data();
  });
  std::size_t kept = 0;
  std::string_view last_name;
  for (const Declared declared : in_force_) {
    pulse_.spend(1);
    const bool is_shadowed = pulse_.equal(std::exchange(last_name, declared.name), declared.name);
    if (!is_shadowed && !declared.uri.empty()) in_force_[kept++] = declared;
  }
  in_force_.set_size(kept);
  has_changed_ = false;
}

}  // namespace taut::detail
