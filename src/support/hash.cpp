// The process's hash key.
#include "src/support/hash.hpp"

#include <sys/random.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace taut::detail {

const Hasher& Hasher::random() {
  static const Hasher hasher = [] {
    std::array<std::uint64_t, 3> key{};
    if (getentropy(key.data(), sizeof key) != 0) {
      throw std::system_error(errno, std::generic_category(), "getentropy");
    }
    return Hasher(key[0], key[1], key[2] | 1);
  }();
  return hasher;
}

}  // namespace taut::detail
