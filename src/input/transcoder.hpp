// Converts one encoding to UTF-8. iconv decides what every character is. In UTF-16 and single-byte encodings,
// where a code unit means the same wherever it stands, its answers are replayed and runs of ASCII are copied.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "src/input/iconv.hpp"
#include "src/support/array.hpp"
#include "src/support/memory.hpp"

namespace taut::detail {

class Transcoder {
 public:
  static constexpr std::size_t least_room = 208;

  Transcoder(std::string_view encoding, Memory memory)
      : encoding_(encoding), iconv_(encoding, "UTF-8"), answers_(memory) {}

  // Whether iconv knows the encoding.
  explicit operator bool() const { return static_cast<bool>(iconv_); }
  const std::string& encoding() const { return encoding_; }

  // As in Iconv, but it needs `least_room` to go on. All of `output` may be overwritten.
  Iconv::Stop convert(std::string_view& input, std::span<char>& output);
  Iconv::Stop finish(std::span<char>& output) { return iconv_.finish(output); }

 private:
  // What iconv gave for one code unit. A length of 0 means that it must be asked.
  struct Answer {
    std::array<char, 3> text;
    std::uint8_t length;
  };
  enum class Method : std::uint8_t { undecided, iconv_only, bytes, utf16 };

  static Iconv::Stop ask(Iconv& iconv, std::string_view unit, Answer& answer);
  bool is_utf16() const { return encoding_ == "UTF-16LE" || encoding_ == "UTF-16BE"; }
  Method choose_method();
  template <class Unit>
  void replay(std::string_view& input, std::span<char>& output) const;
  template <class Unit>
  void replay_and_learn(std::string_view& input, std::span<char>& output);

  std::string encoding_;
  Iconv iconv_;
  Method method_ = Method::undecided;
  std::size_t offered_ = 0;
  // The bits that no ASCII character has, in eight bytes of input.
  std::uint64_t beyond_ascii_ = 0;
  Array<Answer> answers_;
};

}  // namespace taut::detail
