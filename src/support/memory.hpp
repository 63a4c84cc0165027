// The source of every allocation: the caller's memory resource, or malloc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>

namespace taut::detail {

// Blocks are aligned as by malloc. Failure throws std::bad_alloc and changes nothing.
class Memory {
 public:
  Memory() = default;
  explicit Memory(std::pmr::memory_resource* resource) : resource_(resource) {}

  void* allocate(std::size_t size) const;
  // The size to give `allocate_whole_pages` for a block that is about to be filled, or 0 if that would not
  // pay.
  std::size_t in_whole_pages(std::size_t size) const;
  struct Aligned {
    void* start;
    // How far into the block that is. Those bytes are never touched.
    std::uint32_t lead;
  };
  static Aligned allocate_whole_pages(std::size_t size);
  // Keeps the first `used` bytes.
  void* reallocate(void* block, std::size_t size, std::size_t used, std::size_t new_size) const;
  void release(void* block, std::size_t size) const noexcept;

  std::pmr::memory_resource* resource() const { return resource_; }
  // For std::pmr containers.
  std::pmr::memory_resource* standard() const {
    return resource_ != nullptr ? resource_ : std::pmr::new_delete_resource();
  }

 private:
  std::pmr::memory_resource* resource_ = nullptr;
};

}  // namespace taut::detail
