// Generates a document of any length, in which every record brings new names and a skipped reference.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace taut::test {

class EndlessDump {
 public:
  static constexpr std::string_view head = "<!DOCTYPE dump SYSTEM 'unread.dtd'><dump xmlns='urn:dump'>\n";
  static constexpr std::size_t blank_lines = 900;
  static constexpr std::uint64_t lines_per_record = blank_lines + 1;

  explicit EndlessDump(std::uint64_t records, std::string tail = "</dump>")
      : records_(records), tail_(std::move(tail)) {}

  static std::string id(std::uint64_t index) { return std::to_string(1'000'000'000 + index); }

  // It is mostly line ends, so that five gigabytes hold more than 2^32 of them.
  static std::string record(std::uint64_t index) {
    const std::string n = id(index);
    return "<r" + n + " xmlns:p" + n + "='urn:" + n + "' p" + n + ":a='" + n + "'>&e" + n + ";<?t" + n +
           "?></r" + n + ">" + std::string(lines_per_record, '\n');
  }
  static std::uint64_t records_in(std::uint64_t bytes) { return bytes / record(0).size() + 1; }
  static std::uint64_t offset_of(std::uint64_t index) {
    static const std::size_t size = record(0).size();
    return head.size() + index * size;
  }
  static std::uint64_t line_of(std::uint64_t index) { return 2 + index * lines_per_record; }

  // As a reader's read function.
  std::size_t operator()(char* buffer, std::size_t size) {
    std::size_t filled = 0;
    while (filled < size) {
      if (given_ == piece_.size()) {
        if (next_ > records_) break;
        piece_ = next_ == records_ ? tail_ : record(next_);
        ++next_;
        given_ = 0;
      }
      const std::size_t count = piece_.copy(buffer + filled, size - filled, given_);
      given_ += count;
      filled += count;
    }
    return filled;
  }

 private:
  std::uint64_t records_;
  std::string tail_;
  std::string piece_{head};
  std::size_t given_ = 0;
  std::uint64_t next_ = 0;
};

}  // namespace taut::test
