// Learns iconv's answers for single code units and replays them.
#include "src/input/transcoder.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "src/support/words.hpp"

namespace taut::detail {
namespace {

// Below this many bytes, iconv is done sooner than the table of answers is set up.
constexpr std::size_t least_input_to_replay = 4096;
constexpr std::size_t block_units = 16;

// glibc resumes wrongly, or never ends, if a buffer fills up among the several characters that one sequence
// can give (TSCII, JIS X 0213). So iconv gets only pieces that must fit, in the output and in its own buffer
// of 8,160 characters. A byte gives at most four characters, and as many may have been held back before.
constexpr std::size_t most_per_byte = 12;
constexpr std::size_t most_per_utf16_byte = 2;
constexpr std::size_t most_held_back = 16;
constexpr std::size_t longest_piece = 2000;
// Longer than any character or shift sequence.
constexpr std::size_t shortest_piece = 16;
static_assert(most_held_back + (shortest_piece * most_per_byte) <= Transcoder::least_room);

template <class Unit>
bool copy_if_ascii(const char* input, char* output, std::uint64_t beyond_ascii) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < block_units * sizeof(Unit); at += sizeof bits) {
    bits |= load<std::uint64_t>(input + at);
  }
  if ((bits & beyond_ascii) != 0) return false;
  // One byte of a wide unit is zero, so their union is the character in either byte order.
  using Units [[gnu::vector_size(block_units * sizeof(Unit))]] = Unit;
  using Bytes [[gnu::vector_size(block_units)]] = std::uint8_t;
  Units units;
  std::memcpy(&units, input, sizeof units);
  if constexpr (sizeof(Unit) == 2) units |= units >> 8;
  const Bytes bytes = __builtin_convertvector(units, Bytes);
  std::memcpy(output, &bytes, sizeof bytes);
  return true;
}

}  // namespace

Iconv::Stop Transcoder::convert(std::string_view& input, std::span<char>& output) {
  // Filling the last of a large output would take many short pieces.
  const std::size_t room_to_leave = std::max(least_room, output.size() / 8);
  if (method_ == Method::undecided) {
    offered_ += input.size();
    if (offered_ >= least_input_to_replay) method_ = choose_method();
  }
  if (method_ == Method::bytes) replay_and_learn<std::uint8_t>(input, output);
  if (method_ == Method::utf16) replay_and_learn<std::uint16_t>(input, output);

  const std::size_t growth = is_utf16() ? most_per_utf16_byte : most_per_byte;
  for (;;) {
    if (output.size() < room_to_leave) return Iconv::Stop::output_full;
    const std::size_t size =
        std::min({input.size(), longest_piece, (output.size() - most_held_back) / growth});
    const bool is_last = size == input.size();
    std::string_view piece = input.substr(0, size);
    const Iconv::Stop stop = iconv_.convert(piece, output);
    input.remove_prefix(size - piece.size());
    const bool may_go_on = stop == Iconv::Stop::done || stop == Iconv::Stop::incomplete;
    if (is_last || !may_go_on || piece.size() == size) return stop;
  }
}

Iconv::Stop Transcoder::ask(Iconv& iconv, std::string_view unit, Answer& answer) {
  std::span<char> room(answer.text);
  const Iconv::Stop stop = iconv.convert(unit, room);
  if (stop == Iconv::Stop::done) answer.length = static_cast<std::uint8_t>(answer.text.size() - room.size());
  return stop;
}

Transcoder::Method Transcoder::choose_method() {
  if (is_utf16()) {
    const bool is_native = (encoding_ == "UTF-16LE") == (std::endian::native == std::endian::little);
    beyond_ascii_ = is_native ? 0xFF80'FF80'FF80'FF80 : 0x80FF'80FF'80FF'80FF;
    answers_.assign(std::size_t{1} << 16, {});
    return Method::utf16;
  }
  // A byte that starts a longer sequence, shifts a state or awaits a combining mark gives nothing at once.
  Iconv probe(encoding_, "UTF-8");
  if (!probe) return Method::iconv_only;
  answers_.assign(256, {});
  for (std::size_t value = 0; value < answers_.size(); ++value) {
    const char byte = static_cast<char>(value);
    Answer& answer = answers_[value];
    const bool is_illegal = ask(probe, {&byte, 1}, answer) == Iconv::Stop::illegal;
    const bool fits =
        value < 0x80 ? answer.length == 1 && answer.text[0] == byte : answer.length != 0 || is_illegal;
    if (!fits) return Method::iconv_only;
  }
  beyond_ascii_ = 0x8080'8080'8080'8080;
  return Method::bytes;
}

// Stops before a unit with no answer, or less than a block from the end of either buffer.
template <class Unit>
void Transcoder::replay(std::string_view& input, std::span<char>& output) const {
  const Answer* const answers = answers_.data();
  const std::uint64_t beyond_ascii = beyond_ascii_;
  const char* in = input.data();
  const char* const in_end = in + input.size();
  char* out = output.data();
  char* const out_end = out + output.size();
  const auto replay_block = [&] {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < block_units; ++i) {
      const Answer& answer = answers[load<Unit>(in)];
      const std::size_t length = answer.length;
      if (length == 0) return false;
      std::memcpy(out, &answer, sizeof answer);
      out += length;
      in += sizeof(Unit);
    }
    return true;
  };
  while (static_cast<std::size_t>(in_end - in) >= block_units * sizeof(Unit) &&
         static_cast<std::size_t>(out_end - out) >= block_units * sizeof(Answer)) {
    if (copy_if_ascii<Unit>(in, out, beyond_ascii)) {
      in += block_units * sizeof(Unit);
      out += block_units;
    } else if (!replay_block()) {
      break;
    }
  }
  input = {in, in_end};
  output = {out, out_end};
}

// Leaves the ends of the buffers and any illegal sequence to the caller.
template <class Unit>
void Transcoder::replay_and_learn(std::string_view& input, std::span<char>& output) {
  constexpr std::size_t block_size = block_units * sizeof(Unit);
  for (;;) {
    replay<Unit>(input, output);
    if (input.size() < block_size || output.size() < block_units * sizeof(Answer)) return;
    const char* const unit = input.data();
    if (ask(iconv_, {unit, sizeof(Unit)}, answers_[load<Unit>(unit)]) == Iconv::Stop::done) continue;
    // Half of a surrogate pair has no answer of its own.
    std::string_view block = input.substr(0, block_size);
    iconv_.convert(block, output);
    if (block.size() == block_size) return;
    input.remove_prefix(block_size - block.size());
  }
}

}  // namespace taut::detail
