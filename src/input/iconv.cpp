// Calls iconv.
#include "src/input/iconv.hpp"

#include <cerrno>
#include <new>
#include <string>
#include <system_error>

namespace taut::detail {
namespace {

// iconv reads options after `/` or `,`, drops characters that it does not expect, and takes an empty label,
// `char` or `wchar_t` from the locale and the machine.
bool is_plain_name(std::string_view label) {
  std::string lower(label);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return !lower.empty() && lower != "char" && lower != "wchar_t" &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-:") == std::string::npos;
}

}  // namespace

Iconv::Iconv(std::string_view from, std::string_view to) {
  if (!is_plain_name(from) || !is_plain_name(to)) return;
  handle_ = iconv_open(std::string(to).c_str(), std::string(from).c_str());
  open_ = reinterpret_cast<std::intptr_t>(handle_) != -1;
  if (open_ || errno == EINVAL) return;
  if (errno == ENOMEM) throw std::bad_alloc();
  throw std::system_error(errno, std::generic_category(), "cannot start iconv");
}

Iconv::~Iconv() {
  if (open_) iconv_close(handle_);
}

Iconv::Stop Iconv::convert(std::string_view& input, std::span<char>& output) {
  if (input.empty()) return Stop::done;
  char* next = const_cast<char*>(input.data());  // iconv does not write there.
  std::size_t left = input.size();
  const Stop stop = call(&next, &left, output);
  input = {next, left};
  return stop;
}

Iconv::Stop Iconv::finish(std::span<char>& output) { return call(nullptr, nullptr, output); }

Iconv::Stop Iconv::call(char** input, std::size_t* input_left, std::span<char>& output) {
  char* next = output.data();
  std::size_t room = output.size();
  const bool failed = iconv(handle_, input, input_left, &next, &room) == static_cast<std::size_t>(-1);
  output = {next, room};
  if (!failed) return Stop::done;
  if (errno == E2BIG) return Stop::output_full;
  return errno == EINVAL ? Stop::incomplete : Stop::illegal;
}

}  // namespace taut::detail
