// Reads numbers from text.
#include "taut/number.hpp"

#include <charconv>

namespace taut {

template <Number T>
std::optional<T> to_number(std::string_view text) noexcept {
  constexpr std::string_view white_space = " \t\n\r";
  const std::size_t start = text.find_first_not_of(white_space);
  if (start == std::string_view::npos) return std::nullopt;
  text = text.substr(start, text.find_last_not_of(white_space) + 1 - start);
  if constexpr (std::same_as<T, bool>) {
    if (text == "true" || text == "1") return true;
    if (text == "false" || text == "0") return false;
    return std::nullopt;
  } else {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    T number{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return number;
  }
}

template std::optional<bool> to_number(std::string_view) noexcept;
template std::optional<signed char> to_number(std::string_view) noexcept;
template std::optional<unsigned char> to_number(std::string_view) noexcept;
template std::optional<short> to_number(std::string_view) noexcept;
template std::optional<unsigned short> to_number(std::string_view) noexcept;
template std::optional<int> to_number(std::string_view) noexcept;
template std::optional<unsigned> to_number(std::string_view) noexcept;
template std::optional<long> to_number(std::string_view) noexcept;
template std::optional<unsigned long> to_number(std::string_view) noexcept;
template std::optional<long long> to_number(std::string_view) noexcept;
template std::optional<unsigned long long> to_number(std::string_view) noexcept;
template std::optional<float> to_number(std::string_view) noexcept;
template std::optional<double> to_number(std::string_view) noexcept;

}  // namespace taut
