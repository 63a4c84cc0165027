// Checkpoints at even distances through the source.
#include "src/tree/line_index.hpp"

namespace taut::detail {

Location LineIndex::locate(std::string_view source, Units units, std::uint64_t byte_offset) const {
  constexpr std::size_t stride = 512;
  if (!built_.load(std::memory_order_acquire)) {
    const std::scoped_lock lock(building_);
    if (checkpoints_.empty()) {
      checkpoints_.reserve((source.size() / stride) + 1);
      Position position(units);
      for (std::size_t at = 0; at <= source.size(); at += stride) {
        checkpoints_.push_back(position);
        position.advance(source.substr(at, stride));
      }
      built_.store(true, std::memory_order_release);
    }
  }
  Position position = checkpoints_[byte_offset / stride];
  position.advance(source.substr(byte_offset - (byte_offset % stride), byte_offset % stride));
  return position.location();
}

}  // namespace taut::detail
