// Single objects that live in a `Memory`.
#pragma once

#include <memory>
#include <new>
#include <utility>

#include "src/support/memory.hpp"

namespace taut::detail {

struct ReturnToMemory {
  template <class T>
  void operator()(T* object) const noexcept {
    object->~T();
    memory.release(object, sizeof(T));
  }

  Memory memory;
};

template <class T>
using Owned = std::unique_ptr<T, ReturnToMemory>;

template <class T, class... Arguments>
Owned<T> make_owned(Memory memory, Arguments&&... arguments) {
  void* space = memory.allocate(sizeof(T));
  try {
    return Owned<T>(new (space) T(std::forward<Arguments>(arguments)...), {memory});
  } catch (...) {
    memory.release(space, sizeof(T));
    throw;
  }
}

// `T` is constructed from the memory that holds it.
template <class T>
std::shared_ptr<T> make_shared_in(Memory memory) {
  return std::allocate_shared<T>(std::pmr::polymorphic_allocator<>(memory.standard()), memory);
}

}  // namespace taut::detail
