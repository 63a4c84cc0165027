// The wrappers of the C allocator, and a `new` that goes through them.
#include "tests/faults/heap.hpp"

#include <iconv.h>
#include <malloc.h>

#include <algorithm>
#include <cerrno>
#include <new>

namespace {

thread_local taut::test::Heap state;

bool fails_now() {
  const std::size_t call = state.calls++;
  const bool fails = call >= state.first_failure && call <= state.last_failure;
  if (fails) errno = ENOMEM;
  return fails;
}

std::ptrdiff_t size_of(void* block) { return static_cast<std::ptrdiff_t>(malloc_usable_size(block)); }

void* taken(void* block) {
  state.held += size_of(block);
  state.peak = std::max(state.peak, state.held);
  return block;
}

}  // namespace

taut::test::Heap& taut::test::heap() { return state; }

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" {

void* __real_malloc(std::size_t size);
void* __real_realloc(void* block, std::size_t size);
void __real_free(void* block);
iconv_t __real_iconv_open(const char* to, const char* from);

void* __wrap_malloc(std::size_t size) { return fails_now() ? nullptr : taken(__real_malloc(size)); }
void* __wrap_realloc(void* block, std::size_t size) {
  if (fails_now()) return nullptr;
  state.held -= size_of(block);
  return taken(__real_realloc(block, size));
}
void __wrap_free(void* block) {
  state.held -= size_of(block);
  __real_free(block);
}
// It allocates inside the C library, out of the other wrappers' reach.
iconv_t __wrap_iconv_open(const char* to, const char* from) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return fails_now() ? reinterpret_cast<iconv_t>(-1) : __real_iconv_open(to, from);
}
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return __wrap_malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
  void* const block = operator new(size, std::nothrow);
  return block != nullptr ? block : throw std::bad_alloc();
}
void* operator new[](std::size_t size) { return operator new(size); }
// Nothing here asks for more alignment than malloc gives.
void* operator new(std::size_t size, std::align_val_t /*alignment*/) { return operator new(size); }
void operator delete(void* block) noexcept { __wrap_free(block); }
void operator delete[](void* block) noexcept { __wrap_free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { __wrap_free(block); }
void operator delete[](void* block, std::size_t /*size*/) noexcept { __wrap_free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { __wrap_free(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  __wrap_free(block);
}
