// A memory resource that counts what is taken from it, and fails on request.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <new>

namespace taut::test {

class MeteredMemory : public std::pmr::memory_resource {
 public:
  std::size_t held() const { return held_; }
  std::size_t peak() const { return peak_; }
  std::size_t allocations() const { return allocations_; }
  bool has_failed() const { return allocations_ > first_failure_; }

  // Lets `count` more allocations succeed. Then the next one fails, or every one does.
  void fail_after(std::size_t count, bool only_once = false) {
    first_failure_ = allocations_ + count;
    only_once_ = only_once;
  }
  void stop_failing() { first_failure_ = SIZE_MAX; }

 private:
  void* do_allocate(std::size_t size, std::size_t alignment) override {
    const std::size_t index = allocations_++;
    if (only_once_ ? index == first_failure_ : index >= first_failure_) throw std::bad_alloc();
    held_ += size;
    peak_ = std::max(peak_, held_);
    return std::pmr::new_delete_resource()->allocate(size, alignment);
  }
  void do_deallocate(void* block, std::size_t size, std::size_t alignment) override {
    held_ -= size;
    std::pmr::new_delete_resource()->deallocate(block, size, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::size_t held_ = 0;
  std::size_t peak_ = 0;
  std::size_t allocations_ = 0;
  std::size_t first_failure_ = SIZE_MAX;
  bool only_once_ = false;
};

}  // namespace taut::test
