// Finds the nearest ancestor that has some property, for many nodes, in linear time however deep the tree.
#pragma once

#include <cstddef>

#include "src/xpath/axes.hpp"
#include "src/xpath/order.hpp"

namespace taut::detail::xpath {

// It climbs, until long climbs have cost as much as a table of all the answers would.
class Ancestry {
 public:
  explicit Ancestry(Memory memory) : nearest_(memory) {}

  // The first of `node` and its ancestors for which `bool has(Ref)` is true, or 0. Every call must test the
  // same property.
  template <class Has>
  Ref nearest(const Store& store, Order& order, Meter& meter, Ref node, Has has) {
    if (excess_ > store.words.size() && nearest_.empty()) {
      nearest_.assign(Order::slot_count(store), 0);
      Walker(store, meter).onward(order.root(), 0, [&](Ref each) {
        nearest_[Order::slot_of(each)] = has(each) ? each : nearest_[Order::slot_of(parent_of(store, each))];
        return true;
      });
    }
    if (!nearest_.empty()) return nearest_[Order::slot_of(node)];
    constexpr std::size_t usual_depth = 32;
    for (std::size_t steps = 0; node != 0 && !has(node); node = parent_of(store, node)) {
      meter.spend();
      if (++steps > usual_depth) ++excess_;
    }
    return node;
  }

 private:
  std::size_t excess_ = 0;
  Array<Ref> nearest_;
};

}  // namespace taut::detail::xpath
