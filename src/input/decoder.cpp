// Settles the encoding from the mark, the declaration and the caller's label, and feeds the transcoder.
#include "src/input/decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "src/support/codes.hpp"
#include "src/support/position.hpp"

namespace taut::detail {

using namespace std::string_view_literals;

// A row of the table in XML appendix F.
struct Signature {
  std::string_view start;
  bool is_mark;
  std::size_t unit_size;
  // Enough to read the declaration in.
  std::string_view encoding;
  // The other labels that mean this encoding here, in upper case.
  std::array<std::string_view, 4> aliases;
};

namespace {

constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view ebcdic = "IBM037";
constexpr std::array<std::string_view, 4> utf8_labels{"UTF8"};
constexpr std::array<std::string_view, 4> utf16_labels{"UTF-16", "UTF16", "ISO-10646-UCS-2", "UCS-2"};
constexpr std::array<std::string_view, 4> utf32_labels{"UTF-32", "UTF32", "ISO-10646-UCS-4", "UCS-4"};

constexpr std::size_t longest_signature = 4;
constexpr std::array<Signature, 11> signatures{{
    {"\0\0\xFE\xFF"sv, true, 4, "UTF-32BE", utf32_labels},
    {"\xFF\xFE\0\0"sv, true, 4, "UTF-32LE", utf32_labels},
    {"\xFE\xFF", true, 2, "UTF-16BE", utf16_labels},
    {"\xFF\xFE", true, 2, "UTF-16LE", utf16_labels},
    {byte_order_mark, true, 1, utf8, utf8_labels},
    {"\0\0\0<"sv, false, 4, "UTF-32BE", utf32_labels},
    {"<\0\0\0"sv, false, 4, "UTF-32LE", utf32_labels},
    {"\0<"sv, false, 2, "UTF-16BE", utf16_labels},
    {"<\0"sv, false, 2, "UTF-16LE", utf16_labels},
    {"\x4C\x6F\xA7\x94", false, 1, ebcdic, {}},
    {"", false, 1, utf8, utf8_labels},
}};

static_assert(ByteSource::min_read >= Transcoder::least_room);

// Small enough to stay in the cache between being read and being converted.
constexpr std::size_t chunk_size = std::size_t{32} << 10;

bool is_named(const Signature& signature, std::string_view label) {
  const auto equals_label = [&](std::string_view upper) {
    return std::ranges::equal(label, upper,
                              [](char a, char b) { return (a >= 'a' && a <= 'z' ? a - 32 : a) == b; });
  };
  return equals_label(signature.encoding) || std::ranges::any_of(signature.aliases, equals_label);
}

// Whether the bytes that began the declaration read the same in the encoding that it names.
bool opens_declaration(Transcoder& transcoder, const Signature& signature) {
  constexpr std::string_view opening = "<?xm";
  std::string_view bytes = signature.start.empty() ? opening : signature.start;
  std::array<char, ByteSource::min_read> text{};
  std::span<char> room(text);
  transcoder.convert(bytes, room);
  transcoder.finish(room);
  return std::string_view(text.data(), room.data()) == opening;
}

std::string quoted_label(std::string_view label) {
  constexpr std::size_t longest = 60;
  return '"' + std::string(label.substr(0, longest)) + (label.size() > longest ? "...\"" : "\"");
}

std::string name_of(const Signature& signature) {
  return std::string(signature.encoding == ebcdic ? "EBCDIC" : signature.encoding);
}

// Room for some characters that are longer in UTF-8.
std::uint64_t with_margin(std::uint64_t units) { return units + units / 4; }

}  // namespace

Decoder::Decoder(ByteSource& bytes, std::string_view override_label, Memory memory, std::stop_token stop)
    : bytes_(bytes), override_label_(override_label), stop_(std::move(stop)), input_(memory) {
  while (input_.size() < longest_signature && refill(input_.capacity() - input_.size())) {
  }
  signature_ =
      &*std::ranges::find_if(signatures, [&](const Signature& s) { return waiting().starts_with(s.start); });
  try {
    if (override_label.empty()) {
      use(signature_->encoding);
    } else {
      apply_override();
    }
  } catch (EncodingFault& fault) {
    initial_fault_ = std::move(fault);
  }
  if (transcoder_) start_ = mark().size();
}

void Decoder::apply_override() {
  settled_ = true;
  if (is_named(*signature_, override_label_)) {
    use(signature_->encoding);
  } else if (signature_->is_mark) {
    refuse(override_label_);
  } else {
    use(is_named(signatures.back(), override_label_) ? utf8 : override_label_);
  }
}

void Decoder::use(std::string_view encoding) {
  if (encoding == utf8) return;
  if (!transcoder_.emplace(encoding, input_.memory())) refuse(encoding);
}

bool Decoder::declare_encoding(std::string_view label, std::string_view unread) {
  if (settled_) return false;
  const bool changes = apply_declaration(label, unread);
  settled_ = true;
  return changes;
}

bool Decoder::apply_declaration(std::string_view label, std::string_view unread) {
  if (label.empty()) {
    if (signature_->is_mark || !transcoder_) return false;
    throw EncodingFault{code::encoding_mismatch,
                        "the bytes are " + name_of(*signature_) +
                            ", but no byte-order mark or declaration says so; save the document as UTF-8, "
                            "or declare its encoding"};
  }
  if (is_named(*signature_, label)) return false;
  if (signature_->is_mark || signature_->unit_size != 1) refuse(label);

  if (transcoder_) {
    // Each EBCDIC byte gave one character, and `refill` has kept them all.
    start_ -=
        static_cast<std::size_t>(std::ranges::count_if(unread, [](char c) { return !is_continuation(c); }));
  } else {
    const std::size_t kept = waiting().size();
    input_.make_room(unread.size());
    std::memmove(input_.data() + unread.size(), input_.data() + start_, kept);
    unread.copy(input_.data(), unread.size());
    input_.set_size(unread.size() + kept);
    start_ = 0;
  }
  if (!transcoder_.emplace(label, input_.memory()) || !opens_declaration(*transcoder_, *signature_)) {
    refuse(label);
  }
  return true;
}

void Decoder::refuse(std::string_view label) const {
  if (!Iconv(label, utf8) &&
      std::ranges::none_of(signatures, [&](const auto& s) { return is_named(s, label); })) {
    throw EncodingFault{code::unknown_encoding,
                        "the encoding " + quoted_label(label) +
                            " is unknown; use a name that `iconv -l` lists, such as UTF-8 or windows-1252"};
  }
  const std::string claim =
      (override_label_.empty() ? "the declaration names the encoding " : "the encoding was given as ") +
      quoted_label(label);
  const std::string found = signature_->is_mark ? "the byte-order mark is that of " + name_of(*signature_)
                            : signature_->start.empty() ? "the bytes are UTF-8 or another extension of ASCII"
                                                        : "the bytes are " + name_of(*signature_);
  throw EncodingFault{code::encoding_mismatch,
                      claim + ", but " + found + "; name the encoding that the document was saved in"};
}

bool Decoder::refill(std::size_t size) {
  if (ended_) return false;
  if (settled_) {
    const std::size_t kept = waiting().size();
    std::memmove(input_.data(), input_.data() + start_, kept);
    input_.set_size(kept);
    start_ = 0;
  }
  input_.make_room(size);
  const std::size_t count = bytes_.read(input_.end(), size);
  input_.set_size(input_.size() + count);
  ended_ = count == 0;
  return !ended_;
}

std::size_t Decoder::read(char* buffer, std::size_t size) {
  if (initial_fault_) throw EncodingFault(*initial_fault_);
  if (transcoder_) return transcode({buffer, size});
  if (waiting().empty()) return ended_ ? 0 : bytes_.read(buffer, size);
  const std::size_t count = waiting().copy(buffer, size);
  start_ += count;
  return count;
}

std::size_t Decoder::transcode(std::span<char> buffer) {
  std::span<char> room = buffer;
  for (;;) {
    std::string_view input = waiting();
    // Some converters step over an illegal sequence as they report it, so none is asked twice.
    const Iconv::Stop stop = met_illegal_ ? Iconv::Stop::illegal : transcoder_->convert(input, room);
    met_illegal_ = stop == Iconv::Stop::illegal;
    start_ = input_.size() - input.size();
    if (room.size() != buffer.size()) break;
    // Shift sequences give no text, so they could keep the parser from polling.
    if (stop_.stop_requested()) throw Cancelled();
    if (stop != Iconv::Stop::illegal && refill(chunk_size)) continue;
    transcoder_->finish(room);
    if (room.size() != buffer.size() || stop == Iconv::Stop::done) break;
    const std::string name = quoted_label(encoding());
    throw EncodingFault{code::invalid_encoding, stop == Iconv::Stop::illegal
                                                    ? "these bytes are no character in the encoding " + name +
                                                          "; name the encoding that the document was saved in"
                                                    : "the input ends inside a character of the encoding " +
                                                          name + "; it may have been cut short"};
  }
  return buffer.size() - room.size();
}

std::optional<std::uint64_t> Decoder::length() const {
  return settled_ && !transcoder_ ? bytes_.length() : std::nullopt;
}

std::uint64_t Decoder::expected_length() const {
  const std::uint64_t bytes = bytes_.expected_length();
  return transcoder_ ? with_margin(bytes / signature_->unit_size) : bytes;
}

std::string_view Decoder::encoding() const { return transcoder_ ? transcoder_->encoding() : utf8; }

std::string_view Decoder::mark() const { return signature_->is_mark ? signature_->start : ""sv; }

Utf16Source::Utf16Source(std::u16string_view text, Memory memory)
    : left_(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char16_t)),
      expected_length_(with_margin(text.size())),
      transcoder_(std::endian::native == std::endian::little ? "UTF-16LE" : "UTF-16BE", memory) {}

std::size_t Utf16Source::read(char* buffer, std::size_t size) {
  if (!transcoder_) {
    throw EncodingFault{code::unknown_encoding, "this system's iconv lacks UTF-16; install its modules"};
  }
  std::span<char> room(buffer, size);
  const Iconv::Stop stop = transcoder_.convert(left_, room);
  if (room.size() == size && stop != Iconv::Stop::done) {
    throw EncodingFault{code::invalid_character,
                        "half of a UTF-16 surrogate pair is no character; the text may have been cut there"};
  }
  return size - room.size();
}

}  // namespace taut::detail
