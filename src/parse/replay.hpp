// The fast path: replays plain content from the stop list and the memo.
//
// It decides nothing about XML. It takes a token only if the scanners have accepted those very bytes before
// and its names are settled, and leaves any other token, untouched, to XmlParser::step.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "src/parse/memo.hpp"
#include "src/parse/parser.hpp"
#include "src/support/words.hpp"

namespace taut::detail {

template <class Run>
class Replay {
 public:
  Replay(XmlParser& parser, Run run)
      : run_(run),
        parser_(parser),
        text_(parser.lexer.index.begin()),
        stop_(parser.lexer.index.next()),
        top_(parser.open.names.end()) {}

  // The stretch must end in a NUL, which stops every loop here as any unexpected character does.
  [[gnu::always_inline]] const Run& play() {
    const char* at = parser_.at;
    for (;;) {
      const char* const tag = text(at);
      if (tag == nullptr) [[unlikely]]
        break;
      at = tag[1] == '/' ? end_tag(tag) : start_tag(tag);
      if (at == nullptr) [[unlikely]] {
        at = place(stop_);
        break;
      }
    }
    parser_.at = at;
    parser_.lexer.index.set_next(stop_);
    parser_.open.names.set_size(static_cast<std::size_t>(top_ - parser_.open.names.begin()));
    return run_;
  }

 private:
  // Each of these takes one token and returns its end, or returns null and takes nothing.

  [[gnu::always_inline]] const char* text(const char* begin) {
    const char* end = place(stop_);
    if (*end != '<') [[unlikely]] {
      const std::uint16_t* stop = stop_;
      // Dropping the CR of a leading CR LF leaves a span, and that covers indentation.
      if (end == begin && end[0] == '\r' && end[1] == '\n') {
        ++begin;
        ++stop;
      }
      if (*place(stop) != '<') stop = end_of_text(parser_.lexer.index, stop);
      end = place(stop);
      if (*end != '<') return nullptr;
      stop_ = stop;
    }
    if (end != begin) run_.text(begin, end);
    return end;
  }

  [[gnu::always_inline]] const char* end_tag(const char* tag) {
    if (top_ == bounds().floor) [[unlikely]]
      return nullptr;
    const Symbol& open = *top_[-1];
    const char* const name = tag + 2;
    const char* const end = place(stop_ + 1) + 1;
    if (end - 1 != name + open.size || end[-1] != '>' || !same_padded(name, open.data(), open.size))
        [[unlikely]] {
      return nullptr;
    }
    --top_;
    stop_ += 2;
    run_.end_element(tag, end);
    return end;
  }

  [[gnu::always_inline]] const char* start_tag(const char* tag) {
    Lexeme* lexeme = predict(bounds().opening->next_opening, tag, stop_);
    if (lexeme == nullptr || lexeme->element->settled_element == 0 || top_ == bounds().ceiling) [[unlikely]] {
      return nullptr;
    }
    bounds().opening = lexeme;
    *top_ = lexeme->element;
    // The last stop taken, and where the lexeme starts.
    const std::uint16_t* stop = last_stop(*lexeme, stop_);
    const char* at = tag;

    run_.begin_tag();
    if (lexeme->attribute != nullptr) {
      const std::uint64_t stamp = ++bounds().stamp;
      do {
        Symbol& name = *lexeme->attribute;
        if (name.settled_attribute == 0 || name.stamp == stamp) [[unlikely]]
          return nullptr;
        name.stamp = stamp;
        const char* const end = value(lexeme->end, stop);
        if (end == nullptr) [[unlikely]]
          return nullptr;
        run_.attribute(name.settled_attribute, at + lexeme->pattern.length(), end);
        at = end;
        lexeme = predict(lexeme->successor, at, stop);
        if (lexeme == nullptr) [[unlikely]]
          return nullptr;
        stop = last_stop(*lexeme, stop);
      } while (lexeme->attribute != nullptr);
    }

    at += lexeme->pattern.length();
    if (lexeme->end == Lexeme::ends_empty_tag) {
      run_.empty_element((*top_)->settled_element, place(stop_), at);
    } else {
      run_.start_element((*top_++)->settled_element, place(stop_), at);
    }
    stop_ = stop + 1;
    return at;
  }

  // The lexeme at `at`, the stop at `stop`. It tries the `guess` first, and mends that if it is wrong.
  [[gnu::always_inline]] Lexeme* predict(Lexeme*& guess, const char* at, const std::uint16_t* stop) const {
    if (guess->pattern.matches(at)) return guess;
    Lexeme* const found = bounds().memo.find(at, last_of_lexeme(text_, stop));
    if (found != nullptr) [[likely]]
      guess = found;
    return found;
  }

  // Moves from a lexeme's first stop to its last. Only line ends lie between them, and a branch here keeps
  // the next token from waiting for the look-up.
  [[gnu::always_inline]] static const std::uint16_t* last_stop(const Lexeme& lexeme,
                                                               const std::uint16_t* first) {
    if (lexeme.stops == 2) [[likely]]
      return first + 1;
    asm volatile("" : "+r"(first));
    return first + lexeme.stops - 1;
  }

  // Moves from an opening quote to its closing one, unless the value needs rewriting.
  [[gnu::always_inline]] const char* value(char quote, const std::uint16_t*& stop) const {
    const StopIndex& index = parser_.lexer.index;
    if (*place(++stop) != quote) [[unlikely]] {
      stop = end_of_value(index, stop, quote);
      if (*place(stop) != quote) return nullptr;
    }
    return index.list().follows_blank(*stop) ? nullptr : place(stop);
  }

  // The rarer loops are kept out of line, where they do not disturb the registers of the main one.

  [[gnu::noinline]] static const std::uint16_t* end_of_text(const StopIndex& index,
                                                            const std::uint16_t* stop) {
    for (;; ++stop) {
      const char* const at = index.begin() + *stop;
      if (*at != '"' && *at != '\'' && (*at != '>' || at[-1] == ']')) return stop;
    }
  }

  [[gnu::noinline]] static const std::uint16_t* end_of_value(const StopIndex& index,
                                                             const std::uint16_t* stop, char quote) {
    for (;; ++stop) {
      const char at = index.begin()[*stop];
      if (at == quote || (at != '"' && at != '\'' && at != '>') || index.list().follows_blank(*stop))
        return stop;
    }
  }

  const char* place(const std::uint16_t* stop) const { return text_ + *stop; }
  XmlParser::ReplayBounds& bounds() const { return parser_.replay_bounds; }

  Run run_;
  XmlParser& parser_;
  const char* const text_;
  // The first stop of the next token.
  const std::uint16_t* stop_;
  const Symbol** top_;
};

// The parser's `may_replay` must hold.
template <class Sink>
[[gnu::noinline]] void replay(XmlParser& parser, Sink& sink) {
  Replay replay(parser, sink.begin_run(parser.lexer.index.stops_left()));
  OpenElements& open = parser.open;
  Vocabulary& vocabulary = parser.workspace.vocabulary;
  parser.replay_bounds = {
      parser.workspace.memo.view(), vocabulary.last_stamp, open.names.begin() + open.floor(),
      open.names.begin() + std::min<std::uint64_t>(open.names.capacity(), parser.max_depth()),
      parser.workspace.memo.vacant()};
  char* const fence = parser.lexer.window.writable(parser.lexer.index.end());
  const char fenced = std::exchange(*fence, '\0');
  sink.end_run(replay.play());
  *fence = fenced;
  vocabulary.last_stamp = parser.replay_bounds.stamp;
}

}  // namespace taut::detail
