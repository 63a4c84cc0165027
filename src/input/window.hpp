// The part of the input that is in memory: whole UTF-8 characters, followed by a NUL.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "src/input/byte_source.hpp"
#include "src/support/array.hpp"
#include "src/support/position.hpp"
#include "src/support/pulse.hpp"
#include "taut/error.hpp"

namespace taut::detail {

inline void check_input_length(std::uint64_t length, std::uint64_t max_input) {
  if (max_input != 0 && length > max_input) throw LimitError(LimitKind::max_input, max_input, length, {});
}

// Offsets count bytes of UTF-8 from the start of the input. Only a Location is in the caller's units.
class Window {
 public:
  enum class Mode : std::uint8_t {
    // The buffer grows to hold the whole input.
    keep_all,
    // What was parsed is dropped. The units must be bytes.
    slide,
  };

  // Readable bytes after the text, for whole-vector loads.
  static constexpr std::size_t padding = 128;
  // What a buffer needs beyond the input's length if it is never to grow.
  static constexpr std::size_t spare = padding + ByteSource::min_read;

  Window(ByteSource& source, Array<char>& buffer, Mode mode, Units units = Units::bytes);
  // Parses the string where it is. Its contents are as before once the end has been reached.
  explicit Window(std::string& text);
  // Parses a copy of the text, which is made in `buffer` as reading goes on.
  Window(std::string_view text, Array<char>& buffer);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  const char* begin() const { return begin_; }
  const char* limit() const { return limit_; }
  // As `limit`, but leaving `padding` bytes that may be read.
  const char* padded_limit() const { return padded_limit_; }
  bool contains(const char* at) const {
    return reinterpret_cast<std::uintptr_t>(at) - reinterpret_cast<std::uintptr_t>(begin_) <=
           static_cast<std::uintptr_t>(limit_ - begin_);
  }
  std::uint64_t offset_of(const char* at) const { return dropped_ + static_cast<std::uint64_t>(at - begin_); }
  const char* at(std::uint64_t offset) const { return begin_ + (offset - dropped_); }
  // For a sentinel that the caller removes again.
  char* writable(const char* at) { return begin_ + (at - begin_); }

  // Nothing comes after `limit`: the input ends there, or cannot be decoded further.
  bool exhausted() const { return exhausted_; }
  const std::optional<EncodingFault>& fault() const { return fault_; }
  // Whether `fill` should come before the text runs out: it waits for nobody, and nobody else does its work.
  bool fills_early() const { return expected_length_ != 0 && original_.empty(); }
  std::uint64_t expected_length() const { return expected_length_; }
  bool passes_mark() const { return source_ == nullptr || source_->passes_mark(); }
  Units units() const { return units_; }

  // This must come first. Reading and counting poll `pulse`, and a fill copies at least `least_copy` bytes.
  void attach(Pulse& pulse, std::size_t least_copy) {
    pulse_ = &pulse;
    least_copy_ = least_copy;
  }
  // Throws LimitError now if the length is known to be above `limit`, or else when reading shows it.
  void limit_input(std::uint64_t limit);

  // Reads more, keeping the text from `keep` on, and returns where that is now. What is kept grows
  // geometrically once it is long, so that scanning it again after each fill stays linear. `other_work` is
  // what a new scan costs beyond its length.
  const char* fill(const char* keep, std::size_t other_work = 0);

  // A copy can also be made by the caller, while it reads the original anyway. This gives the original from
  // `at` on, as far as padding follows it, or nothing if there is no copying left to do.
  std::string_view original(const char* at) const {
    const std::size_t offset = offset_of(at);
    return exhausted_ || original_.size() <= offset + padding
               ? ""
               : original_.substr(offset, original_.size() - offset - padding);
  }
  // The caller has copied the original up to `end`, a character's start, and perhaps less than `padding`
  // more.
  void note_copied(const char* end) {
    limit_ = padded_limit_ = std::max(limit_, writable(end));
    *limit_ = '\0';
  }

  // Tells the source what the XML declaration said. Text from `rest` on may be dropped, to be read again.
  void declare_encoding(std::string_view label, const char* rest);

  // The offset must be in the window. Ascending calls take linear time in all.
  Location locate(std::uint64_t offset) const { return locate(offset, pulse_); }
  // For a caller that cannot be cancelled.
  Location locate_without_polling(std::uint64_t offset) const { return locate(offset, nullptr); }
  // Lets later calls go back as far as the last place located, without counting from the window's start.
  void mark_location() const { marked_ = located_; }
  // In the caller's units.
  std::uint64_t length_of(std::string_view text) const;
  // The offset in the caller's units. Takes time by the distance from the last call.
  std::uint64_t in_units(std::uint64_t offset) const {
    return units_ == Units::bytes ? offset : recount(offset);
  }

 private:
  struct Place {
    Position position;
    std::uint64_t offset = 0;
  };

  void copy_original(std::size_t count);
  void drop_before(const char* keep);
  void make_room();
  void read_once(std::size_t most);
  void expose(char* end);
  void check_length() const { check_input_length(dropped_ + buffer_->size(), max_input_); }
  void unseal() { *limit_ = under_sentinel_; }
  Location locate(std::uint64_t offset, Pulse* pulse) const;
  std::uint64_t recount(std::uint64_t offset) const;

  char* begin_;
  char* limit_;
  char* padded_limit_;
  // Where the text comes from: a source and its buffer, a string, or an original.
  ByteSource* source_ = nullptr;
  Array<char>* buffer_ = nullptr;
  std::string* string_ = nullptr;
  std::string_view original_;
  Pulse* pulse_ = nullptr;
  std::size_t least_copy_ = 0;
  std::uint64_t dropped_ = 0;
  std::uint64_t expected_length_;
  std::uint64_t max_input_ = 0;
  Mode mode_ = Mode::keep_all;
  Units units_ = Units::bytes;
  char under_sentinel_ = 0;
  bool exhausted_ = false;
  bool knows_encoding_ = false;
  std::optional<EncodingFault> fault_;

  Place first_{Position(units_)};
  mutable Place marked_ = first_;
  mutable Place located_ = first_;
  mutable std::uint64_t counted_offset_ = 0;
  mutable std::uint64_t counted_units_ = 0;
};

}  // namespace taut::detail
