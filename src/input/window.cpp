// Filling and sliding the window, and locating offsets in it.
#include "src/input/window.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace taut::detail {
namespace {

// Small enough to be parsed while it is in the cache, and large enough to be worth a system call.
constexpr std::size_t usual_read = std::size_t{32} << 10;
// A token up to this long is scanned again whenever anything arrives, so that a slow sender is never kept
// waiting.
constexpr std::size_t short_token = 1024;
constexpr std::size_t longest_character = 4;

// Leaves out a last character that has not arrived whole.
char* end_of_whole_characters(char* begin, char* end) {
  for (std::ptrdiff_t have = 1; have <= 3 && have <= end - begin; ++have) {
    const auto byte = static_cast<unsigned char>(end[-have]);
    if (is_continuation(end[-have])) continue;
    const int length = 1 + (byte >= 0xC0 ? 1 : 0) + (byte >= 0xE0 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
    return have < length ? end - have : end;
  }
  return end;
}

}  // namespace

Window::Window(ByteSource& source, Array<char>& buffer, Mode mode, Units units)
    : source_(&source),
      buffer_(&buffer),
      expected_length_(source.expected_length()),
      mode_(mode),
      units_(units) {
  buffer.clear();
  buffer.reserve(spare);
  begin_ = limit_ = padded_limit_ = buffer.data();
  *limit_ = '\0';
}

Window::Window(std::string& text)
    : begin_(text.data()),
      limit_(begin_),
      padded_limit_(begin_),
      string_(&text),
      expected_length_(text.size()),
      under_sentinel_(std::exchange(*limit_, '\0')) {}

Window::Window(std::string_view text, Array<char>& buffer) : original_(text), expected_length_(text.size()) {
  Pulse nothing_to_copy;
  buffer.reserve_to_fill(text.size() + padding, nothing_to_copy);
  buffer.set_size(text.size());
  begin_ = limit_ = padded_limit_ = buffer.data();
  *limit_ = '\0';
}

void Window::limit_input(std::uint64_t limit) {
  max_input_ = limit;
  if (limit != 0)
    check_input_length(source_ != nullptr ? source_->length().value_or(0) : expected_length_, limit);
}

const char* Window::fill(const char* keep, std::size_t other_work) {
  const std::uint64_t keep_offset = offset_of(keep);
  const std::size_t rescan = static_cast<std::size_t>(limit_ - keep) + other_work;
  const std::size_t wanted = rescan > short_token ? rescan : 1;
  if (string_ != nullptr) {
    unseal();
    const std::size_t end = std::min(string_->size(), offset_of(limit_) + std::max(wanted, usual_read));
    exhausted_ = end == string_->size();
    expose(begin_ + end);
    const auto room = static_cast<std::ptrdiff_t>(string_->size()) - static_cast<std::ptrdiff_t>(padding);
    padded_limit_ = std::min(limit_, begin_ + std::max<std::ptrdiff_t>(room, 0));
    return keep;
  }

  if (source_ == nullptr) {
    copy_original(std::max({wanted, least_copy_, longest_character}));
    return keep;
  }

  // Bytes beyond the XML declaration may shrink when they are decoded, but so far all belong to it.
  if (!knows_encoding_) check_length();
  const std::uint64_t goal = offset_of(limit_) + wanted;
  if (mode_ == Mode::slide) drop_before(keep);
  do {
    pulse_->poll();
    read_once(pulse_->watched() && mode_ == Mode::keep_all ? Pulse::interval : usual_read);
    // Where the end is expected, finding it now spares the last token a second scan.
  } while (!exhausted_ && (offset_of(limit_) < goal || dropped_ + buffer_->size() == expected_length_));
  return at(keep_offset);
}

void Window::copy_original(std::size_t count) {
  const std::string_view rest = original_.substr(offset_of(limit_));
  exhausted_ = rest.size() <= count;
  char* const end = pulse_->copy(rest.substr(0, count), limit_);
  std::memset(end, 0, padding);
  expose(end);
}

void Window::drop_before(const char* keep) {
  const auto count = static_cast<std::size_t>(keep - begin_);
  if (count < usual_read / 2) return;
  locate(offset_of(keep));
  first_ = marked_ = located_;
  // The slices of a long copy are shorter than `count`, so none overlaps its source.
  pulse_->copy({keep, buffer_->end() + 1}, begin_);
  buffer_->set_size(buffer_->size() - count);
  dropped_ += count;
  limit_ -= count;
}

void Window::make_room() {
  const std::size_t size = buffer_->size();
  const std::size_t room = buffer_->capacity() - size;
  if (mode_ == Mode::keep_all && size <= expected_length_ && expected_length_ != 0) {
    // A guess may be far too high, so it is not trusted beyond the limit.
    const std::uint64_t guess = max_input_ != 0 ? std::min(expected_length_, max_input_) : expected_length_;
    buffer_->reserve_to_fill(std::max<std::size_t>(guess, size) + spare, *pulse_);
  } else if (room < spare + (mode_ == Mode::slide ? usual_read : 0)) {
    buffer_->make_room(spare + (mode_ == Mode::slide ? 2 * usual_read : Pulse::interval));
  }
}

void Window::read_once(std::size_t most) {
  unseal();
  make_room();
  begin_ = buffer_->data();
  const std::size_t size = buffer_->size();
  std::size_t count = 0;
  try {
    count = source_->read(begin_ + size, std::min(most, buffer_->capacity() - size - padding));
  } catch (EncodingFault& fault) {
    fault_ = std::move(fault);
  }
  exhausted_ = count == 0;
  buffer_->set_size(size + count);
  std::memset(buffer_->end(), 0, padding);
  expose(buffer_->end());
  if (knows_encoding_) check_length();
}

void Window::expose(char* end) {
  limit_ = padded_limit_ = exhausted_ ? end : end_of_whole_characters(begin_, end);
  under_sentinel_ = std::exchange(*limit_, '\0');
}

void Window::declare_encoding(std::string_view label, const char* rest) {
  if (source_ == nullptr) return;
  unseal();
  const bool read_again = source_->declare_encoding(label, {rest, buffer_->end()});
  *limit_ = '\0';
  if (read_again) {
    buffer_->set_size(static_cast<std::size_t>(rest - begin_));
    exhausted_ = false;
    fault_.reset();
    expose(buffer_->end());
  }
  expected_length_ = source_->expected_length();
  knows_encoding_ = true;
  limit_input(max_input_);
  check_length();
}

Location Window::locate(std::uint64_t offset, Pulse* pulse) const {
  if (offset < located_.offset) located_ = offset < marked_.offset ? first_ : marked_;
  const auto advance = [&](std::string_view text) {
    located_.position.advance(text);
    located_.offset += text.size();
  };
  const std::string_view text(at(located_.offset), at(offset));
  pulse != nullptr && pulse->watched() ? pulse->in_slices(text, advance) : advance(text);
  return located_.position.location();
}

std::uint64_t Window::length_of(std::string_view text) const {
  if (units_ == Units::bytes) return text.size();
  std::uint64_t length = 0;
  pulse_->in_slices(text, [&](std::string_view slice) { length += length_in(units_, slice); });
  return length;
}

std::uint64_t Window::recount(std::uint64_t offset) const {
  if (offset >= counted_offset_) {
    counted_units_ += length_of({at(counted_offset_), at(offset)});
  } else {
    counted_units_ -= length_of({at(offset), at(counted_offset_)});
  }
  counted_offset_ = offset;
  return counted_units_;
}

}  // namespace taut::detail
