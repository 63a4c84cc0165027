// The forward ranges that `Node` hands out. They never allocate, and work with `std::ranges`.
#pragma once

#include <cstddef>
#include <iterator>
#include <ranges>

namespace taut {

/// Looks one step ahead, so that the node or attribute that it is at may be moved or erased.
template <class Handle>
class SiblingIterator {
 public:
  using value_type = Handle;
  using reference = Handle;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::forward_iterator_tag;
  using Step = Handle (Handle::*)() const noexcept;

  SiblingIterator() = default;
  SiblingIterator(Handle first, Step step) noexcept : next_(first), step_(step) { ++*this; }

  Handle operator*() const noexcept { return current_; }
  const Handle* operator->() const noexcept { return &current_; }
  SiblingIterator& operator++() noexcept {
    const Handle reached = next_;
    current_ = reached;
    if (reached.ref_ != 0) next_ = (reached.*step_)();
    return *this;
  }
  SiblingIterator operator++(int) noexcept {
    const SiblingIterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const SiblingIterator& other) const noexcept {
    return current_.ref_ == other.current_.ref_;
  }

 private:
  Handle current_;
  Handle next_;
  Step step_ = nullptr;
};

template <class Iterator>
class Range : public std::ranges::view_base {
 public:
  Range() = default;
  explicit Range(Iterator first) noexcept : first_(first) {}

  Iterator begin() const noexcept { return first_; }
  Iterator end() const noexcept { return {}; }
  bool empty() const noexcept { return begin() == end(); }
  /// An empty handle if the range is empty.
  auto front() const noexcept { return *first_; }

 private:
  Iterator first_;
};

}  // namespace taut

template <class Iterator>
inline constexpr bool std::ranges::enable_borrowed_range<taut::Range<Iterator>> = true;
