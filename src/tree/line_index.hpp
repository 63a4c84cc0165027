// Finds the line and column of any offset in a document's source in constant time.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string_view>

#include "src/support/array.hpp"
#include "src/support/position.hpp"
#include "taut/error.hpp"

namespace taut::detail {

// Built by the first call, which many threads may make at once.
class LineIndex {
 public:
  explicit LineIndex(Memory memory) : checkpoints_(memory) {}

  // Every call must give the same source and units.
  Location locate(std::string_view source, Units units, std::uint64_t byte_offset) const;

 private:
  mutable std::atomic<bool> built_ = false;
  mutable std::mutex building_;
  mutable Array<Position> checkpoints_;
};

}  // namespace taut::detail
