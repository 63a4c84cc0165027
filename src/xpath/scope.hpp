// What an element inherits from its ancestors: namespace nodes and a language.
#pragma once

#include <optional>
#include <string_view>

#include "src/xpath/ancestry.hpp"

namespace taut::detail::xpath {

class Scope {
 public:
  Scope(const Store& store, Order& order, Meter& meter, Memory memory)
      : store_(store), order_(order), meter_(meter), binders_(memory), speakers_(memory), parts_(memory) {}

  // Appends the element's namespace nodes in document order.
  void append_namespaces(Ref element, Array<Item>& result);
  // The nearest `xml:lang`.
  std::optional<std::string_view> language(Ref node);

 private:
  bool binds(Ref node) const;
  Ref nearest_binder(Ref node);
  void find_parts(Ref binder);

  const Store& store_;
  Order& order_;
  Meter& meter_;
  Ancestry binders_;
  Ancestry speakers_;
  // The parts of the namespace nodes of `binder_`.
  Array<Ref> parts_;
  Ref binder_ = 0;
};

}  // namespace taut::detail::xpath
