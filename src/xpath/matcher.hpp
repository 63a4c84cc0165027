// Applies a step's node test to the records of one store.
#pragma once

#include <cstdint>

#include "src/xpath/model.hpp"
#include "src/xpath/program.hpp"

namespace taut::detail::xpath {

struct TagPattern {
  static constexpr std::uint32_t kind_mask = (1U << Tag::kind_bits) - 1;

  bool fits(Tag tag) const { return (tag.bits & mask) == wanted; }

  std::uint32_t mask = 0;
  std::uint32_t wanted = 0;
};

static_assert(Tag::of(NodeKind::document).bits == 1 && Tag::of(NodeKind::element).bits == 3);
// The kinds up to 3.
inline constexpr TagPattern may_be_branch{TagPattern::kind_mask & ~3U, 0};

// Names and URIs are first compared as strings. Once that has cost as much as a search of the name table
// would, the search is made, and the test usually becomes one comparison of a tag.
class Matcher {
 public:
  explicit Matcher(const Step& step);

  // `record` is an attribute if the step is on the attribute axis, and else a node.
  bool accepts(const Store& store, Ref record) {
    return pattern_.fits(store.at<Tag>(record)) && confirms(store, record);
  }
  // For an axis that may meet attributes and namespace nodes although its principal node type is element.
  bool accepts(const Store& store, Item item) {
    return item.part != 0 ? test_->form == NodeTest::node : accepts(store, item.node);
  }

  // The two halves of `accepts`. Confirming may narrow the pattern.
  TagPattern pattern() const { return pattern_; }
  bool confirms(const Store& store, Ref record) {
    return exact_ ||
           (test_->form == NodeTest::name ? confirms_name(store, record) : confirms_kind(store, record));
  }

 private:
  bool confirms_name(const Store& store, Ref record);
  bool confirms_kind(const Store& store, Ref record);
  bool has_name(const NameTable& names, const Name& name);
  bool has_uri(const NameTable& names, const Name& name);
  void find_uri(const NameTable& names, UriId met);
  void search(const NameTable& names);
  void expect(std::uint32_t mask, std::uint32_t wanted, bool exact) {
    pattern_ = {mask, wanted};
    exact_ = exact;
  }

  static constexpr UriId unknown_uri = ~UriId{0};
  static constexpr UriId absent_uri = unknown_uri - 1;

  const NodeTest* test_;
  TagPattern pattern_;
  UriId uri_;
  std::uint32_t names_compared_ = 0;
  std::size_t uri_bytes_compared_ = 0;
  bool exact_ = false;
  bool on_attributes_;
};

}  // namespace taut::detail::xpath
