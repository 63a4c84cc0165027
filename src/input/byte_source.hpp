// Where bytes come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace taut::detail {

// Bytes that cannot be decoded. The parser places it and throws it on as a ParseError.
struct EncodingFault {
  std::string_view code;
  std::string message;
};

class ByteSource {
 public:
  // The least `size` that `read` is given.
  static constexpr std::size_t min_read = 256;

  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  // Reads up to `size` bytes, waiting only for the first. Returns 0 at the end. A source that decodes gives
  // all that precedes an illegal sequence, and throws EncodingFault from the next call.
  virtual std::size_t read(char* buffer, std::size_t size) = 0;

  // How many bytes `read` gives in all, if that is known.
  virtual std::optional<std::uint64_t> length() const { return std::nullopt; }
  // A guess at the same, for sizing buffers; 0 if there is none.
  virtual std::uint64_t expected_length() const { return length().value_or(0); }

  // Whether a leading U+FEFF in what `read` gives is a byte-order mark.
  virtual bool passes_mark() const { return true; }

  // Called once, after the XML declaration or where it would be, with its encoding label (empty if none) and
  // all that was read beyond it. Returns true if the caller must drop `unread`, because `read` will give it
  // again in the declared encoding. Throws EncodingFault.
  virtual bool declare_encoding(std::string_view /*label*/, std::string_view /*unread*/) { return false; }
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : left_(bytes), length_(bytes.size()) {}

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = left_.copy(buffer, size);
    left_.remove_prefix(count);
    return count;
  }
  std::optional<std::uint64_t> length() const override { return length_; }

 private:
  std::string_view left_;
  std::uint64_t length_;
};

}  // namespace taut::detail
