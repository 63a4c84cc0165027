// Applies a step's node test to the records of one store.
#pragma once

#include <cstdint>

#include "src/xpath/model.hpp"
#include "src/xpath/program.hpp"

namespace taut::detail::xpath {

// Names are first compared as strings. Once that has cost as much as a search of the name table would, the
// search is made, and the test usually becomes one comparison of a tag.
class Matcher {
 public:
  explicit Matcher(const Step& step);

  // `record` is an attribute if the step is on the attribute axis, and else a node.
  bool accepts(const Store& store, Ref record) {
    return (store.at<Tag>(record).bits & mask_) == wanted_ && (exact_ || confirms(store, record));
  }
  // For an axis that may meet attributes and namespace nodes although its principal node type is element.
  bool accepts(const Store& store, Item item) {
    return item.part != 0 ? test_->form == NodeTest::node : accepts(store, item.node);
  }

 private:
  bool confirms(const Store& store, Ref record);
  bool has_name(const NameTable& names, const Name& name);
  void search(const NameTable& names);
  void expect(std::uint32_t mask, std::uint32_t wanted, bool exact) {
    mask_ = mask;
    wanted_ = wanted;
    exact_ = exact;
  }

  static constexpr UriId unknown_uri = ~UriId{0};

  const NodeTest* test_;
  std::uint32_t mask_ = 0;
  std::uint32_t wanted_ = 0;
  UriId uri_;
  std::uint32_t names_compared_ = 0;
  bool exact_ = false;
  bool on_attributes_;
};

}  // namespace taut::detail::xpath
