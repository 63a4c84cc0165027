// Finds the namespace nodes and the language of an element.
#include "src/xpath/scope.hpp"

#include <algorithm>
#include <tuple>

namespace taut::detail::xpath {

// An edit can leave a name undeclared; it then binds its prefix itself, as in the DOM.
bool Scope::binds(Ref node) const {
  if (kind_of(store_, node) != NodeKind::element) return false;
  const Ref parent = parent_of(store_, node);
  if (kind_of(store_, parent) != NodeKind::element) return true;
  const Name& name = name_of(store_, node);
  const Name& outer = name_of(store_, parent);
  return name.uri != outer.uri || name.prefix() != outer.prefix() ||
         !Walker(store_, meter_).attributes({node}, [&](Ref each) { return !is_declaration(store_, each); });
}

Ref Scope::nearest_binder(Ref node) {
  return binders_.nearest(store_, order_, meter_, node, [&](Ref each) { return binds(each); });
}

void Scope::find_parts(Ref binder) {
  struct Candidate {
    std::string_view prefix;
    std::size_t distance;
    Ref part;
  };
  SmallArray<Candidate, 16> candidates(parts_.memory());
  const auto add = [&](Ref part) {
    meter_.spend();
    candidates.push_back({binding_of(store_, part).prefix, candidates.size(), part});
  };
  add(Item::xml_binding);
  Ref element = binder;
  for (; element != 0 && element != binder_; element = nearest_binder(parent_of(store_, element))) {
    add(element);
    for (Ref each = first_attribute(store_, element); each != 0; each = next_attribute(store_, each)) {
      if (is_declaration(store_, each)) add(each);
    }
  }
  if (element != 0) std::ranges::for_each(parts_, add);
  std::ranges::sort(candidates, {},
                    [](const Candidate& each) { return std::tie(each.prefix, each.distance); });
  const Candidate* end = std::ranges::unique(candidates, {}, &Candidate::prefix).begin();

  parts_.clear();
  for (const Candidate* each = candidates.begin(); each != end; ++each) {
    if (!binding_of(store_, each->part).uri.empty()) parts_.push_back(each->part);
  }
  std::ranges::sort(parts_);
  binder_ = binder;
}

void Scope::append_namespaces(Ref element, Array<Item>& result) {
  if (const Ref binder = nearest_binder(element); binder != binder_) find_parts(binder);
  meter_.spend(parts_.size());
  for (const Ref part : parts_) result.push_back({element, part});
}

std::optional<std::string_view> Scope::language(Ref node) {
  const auto attribute_of = [&](Ref element) {
    Ref found = 0;
    Walker(store_, meter_).attributes({element}, [&](Ref each) {
      const Name& name = name_of(store_, each);
      if (name.uri == NameTable::xml_uri && name.local() == "lang") found = each;
      return found == 0;
    });
    return found;
  };
  const Ref speaker = speakers_.nearest(store_, order_, meter_, node, attribute_of);
  if (speaker == 0) return std::nullopt;
  return store_.view(store_.at<AttributeRecord>(attribute_of(speaker)).value);
}

}  // namespace taut::detail::xpath
