// The hooks that the compiler and the linker call; see CMakeLists.txt.
#include "tests/scaling/work.hpp"

#include <cstddef>

namespace {

thread_local std::uint64_t work = 0;

std::size_t counted(std::size_t bytes) {
  work += bytes / 8;
  return bytes;
}

}  // namespace

std::uint64_t taut::test::work_done() { return work; }

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" {

void __sanitizer_cov_trace_pc() { ++work; }

int __real_memcmp(const void* left, const void* right, std::size_t size);
void* __real_memchr(const void* text, int byte, std::size_t size);
void* __real_memcpy(void* to, const void* from, std::size_t size);
void* __real_memmove(void* to, const void* from, std::size_t size);
void* __real_memset(void* to, int byte, std::size_t size);

int __wrap_memcmp(const void* left, const void* right, std::size_t size) {
  return __real_memcmp(left, right, counted(size));
}
int __wrap_bcmp(const void* left, const void* right, std::size_t size) {
  return __wrap_memcmp(left, right, size);
}
void* __wrap_memchr(const void* text, int byte, std::size_t size) {
  void* const found = __real_memchr(text, byte, size);
  counted(found == nullptr
              ? size
              : static_cast<std::size_t>(static_cast<char*>(found) - static_cast<const char*>(text)));
  return found;
}
void* __wrap_memcpy(void* to, const void* from, std::size_t size) {
  return __real_memcpy(to, from, counted(size));
}
void* __wrap_memmove(void* to, const void* from, std::size_t size) {
  return __real_memmove(to, from, counted(size));
}
void* __wrap_memset(void* to, int byte, std::size_t size) { return __real_memset(to, byte, counted(size)); }
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
