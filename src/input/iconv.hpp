// Owns one conversion of the C library's iconv.
#pragma once

#include <iconv.h>

#include <cstdint>
#include <span>
#include <string_view>

namespace taut::detail {

class Iconv {
 public:
  enum class Stop : std::uint8_t { done, output_full, incomplete, illegal };

  // Tests false if iconv does not know a label, or if one is more than a name, such as `ASCII//IGNORE`.
  Iconv(std::string_view from, std::string_view to);
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv();

  explicit operator bool() const { return open_; }

  // Removes from the front of each argument what was read and written.
  Stop convert(std::string_view& input, std::span<char>& output);
  // Writes what the conversion has held back, and returns it to its initial state.
  Stop finish(std::span<char>& output);

 private:
  Stop call(char** input, std::size_t* input_left, std::span<char>& output);

  iconv_t handle_{};
  bool open_ = false;
};

}  // namespace taut::detail
