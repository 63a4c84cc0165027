// Reads the input again up to an error, and lays out the text around it.
#include "tools/cli/excerpt.hpp"

#include <algorithm>
#include <optional>
#include <system_error>

#include "src/input/decoder.hpp"
#include "src/stream/stream_parse.hpp"
#include "src/support/position.hpp"
#include "tools/cli/visible.hpp"

namespace taut::cli {
namespace {

// How many bytes are shown on each side of the error.
constexpr std::size_t reach_before = 45;
constexpr std::size_t reach_after = 25;

struct Surroundings {
  std::string before;
  std::string after;
};

// Empty if the parse fails before the encoding is settled.
std::string encoding_of(const Input& input, const ParseOptions& options) {
  const auto bytes = input.reopen();
  std::optional<detail::StreamParse> parse;
  try {
    parse.emplace(*bytes, options);
    for (detail::StreamSink sink; !parse->decoder().is_settled() && parse->advance(sink);) {
    }
  } catch (const std::runtime_error&) {
    if (!parse || !parse->decoder().is_settled()) return "";
  }
  return std::string(parse->decoder().encoding());
}

// Gives a byte more than the reach where there is one, to show that the line goes on.
std::optional<Surroundings> read_around(detail::ByteSource& text, std::uint64_t offset) {
  const std::uint64_t begin = offset - std::min<std::uint64_t>(offset, reach_before + 1);
  const std::uint64_t end = offset + reach_after + 1;
  std::string around;
  std::string buffer(std::size_t{64} << 10, '\0');
  std::uint64_t position = 0;
  try {
    while (position < end) {
      const std::size_t count = text.read(buffer.data(), buffer.size());
      if (count == 0) break;
      const auto index = [&](std::uint64_t at) {
        return std::clamp(at, position, position + count) - position;
      };
      around.append(buffer, index(begin), index(end) - index(begin));
      position += count;
    }
  } catch (const detail::EncodingFault&) {
    around += "\xEF\xBF\xBD";
  }
  if (position < offset) return std::nullopt;
  return Surroundings{around.substr(0, offset - begin), around.substr(offset - begin)};
}

void trim_to_line(Surroundings& text) {
  auto& [before, after] = text;
  before.erase(0, before.find_last_of("\r\n") + 1);
  if (before.size() > reach_before) {
    before.replace(before.begin(),
                   std::find_if_not(before.begin() + 1, before.end(), detail::is_continuation), "...");
  } else if (before.starts_with(detail::byte_order_mark)) {
    before.erase(0, detail::byte_order_mark.size());
  }
  after.resize(std::min(after.size(), after.find_first_of("\r\n")));
  if (after.size() > reach_after) {
    std::size_t size = reach_after;
    while (size > reach_after - 3 && detail::is_continuation(after[size])) --size;
    after.replace(size, std::string::npos, "...");
  }
  std::ranges::replace(before, '\t', ' ');
  std::ranges::replace(after, '\t', ' ');
}

}  // namespace

std::string excerpt(const Input& input, const ParseOptions& options, Location location) {
  std::optional<Surroundings> text;
  try {
    const auto bytes = input.reopen();
    detail::Decoder decoder(*bytes, encoding_of(input, options));
    text = read_around(decoder, location.offset);
  } catch (const std::system_error&) {
    return "";
  }
  if (!text) return "";
  trim_to_line(*text);
  const VisibleText before = measure_visible(text->before);
  return "    " + before.text + visible(text->after) + "\n    " + std::string(before.columns, ' ') + "^\n";
}

}  // namespace taut::cli
