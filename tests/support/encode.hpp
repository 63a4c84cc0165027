// Saves UTF-8 text in another encoding.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "src/input/iconv.hpp"

namespace taut::test {

inline std::string encode(std::string_view text, std::string_view encoding) {
  using Stop = detail::Iconv::Stop;
  detail::Iconv iconv("UTF-8", encoding);
  std::string bytes(text.size() * 4 + 16, '\0');
  std::span<char> room(bytes);
  if (!iconv || iconv.convert(text, room) != Stop::done || iconv.finish(room) != Stop::done) {
    throw std::invalid_argument("the text cannot be saved as " + std::string(encoding));
  }
  bytes.resize(bytes.size() - room.size());
  return bytes;
}

}  // namespace taut::test
