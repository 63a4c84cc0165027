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
#include "src/support/chunk.hpp"

namespace taut::detail {

template <class Run>
class Replay {
 public:
  Replay(XmlParser& parser, Run run)
      : run_(run),
        text_(parser.lexer.index.begin()),
        list_(parser.lexer.index.list()),
        stop_(parser.lexer.index.next()),
        at_(parser.at),
        memo_(parser.workspace.memo.view()),
        stamp_(parser.workspace.vocabulary.last_stamp),
        top_(parser.open.names.end()),
        floor_(parser.open.names.begin() + parser.open.floor()),
        ceiling_(parser.open.names.begin() +
                 std::min<std::uint64_t>(parser.open.names.capacity(), parser.max_depth())) {}

  // The stretch must end in a NUL, which stops every loop here as any unexpected character does.
  [[gnu::always_inline]] void play() {
    while (text() && (at_[1] == '/' ? end_tag() : start_tag())) {
    }
  }

  const Run& finish(XmlParser& parser) const {
    parser.at = at_;
    parser.lexer.index.set_next(stop_);
    parser.workspace.vocabulary.last_stamp = stamp_;
    parser.open.names.set_size(static_cast<std::size_t>(top_ - parser.open.names.begin()));
    return run_;
  }

 private:
  const char* place(const std::uint16_t* stop) const { return text_ + *stop; }

  [[gnu::always_inline]] bool text() {
    const char* begin = at_;
    const char* end = place(stop_);
    if (*end != '<') [[unlikely]] {
      const std::uint16_t* stop = stop_;
      // Dropping the CR of a leading CR LF leaves a span, and that covers indentation.
      if (end == begin && end[0] == '\r' && end[1] == '\n') {
        ++begin;
        end = place(++stop);
      }
      for (; *end != '<'; end = place(++stop)) {
        if (*end != '"' && *end != '\'' && (*end != '>' || end[-1] == ']')) return false;
      }
      stop_ = stop;
    }
    if (end != begin) run_.text(begin, end);
    at_ = end;
    return true;
  }

  [[gnu::always_inline]] bool end_tag() {
    const char* const last = place(stop_ + 1);
    if (top_ == floor_ || *last != '>') return false;
    const char* const name = at_ + 2;
    const auto length = static_cast<std::size_t>(last - name);
    const Symbol& open = *top_[-1];
    if (length < Symbol::padded_size) [[likely]] {
      if (!(Chunk::first(name, length) == Chunk::whole(open.data()))) return false;
    } else if (length != open.size || !Chunk::equal(name, open.data(), length)) {
      return false;
    }
    --top_;
    run_.end_element(at_, last + 1);
    at_ = last + 1;
    stop_ += 2;
    return true;
  }

  // Finds the lexeme from `first` through the stop at `stop`, or through a later one if this is a line end.
  [[gnu::always_inline]] const Memo::Entry* lexeme(const char* first, const std::uint16_t*& stop,
                                                   const char*& last) const {
    for (;; last = place(++stop)) {
      const Memo::Entry* entry = memo_.find(first, static_cast<std::size_t>(last - first) + 1);
      if (entry != nullptr || *last != '\r') [[likely]] {
        return entry;
      }
    }
  }

  // Moves from an opening quote to its closing one, unless the value needs rewriting.
  [[gnu::always_inline]] const char* value(char quote, const std::uint16_t*& stop) const {
    for (;;) {
      const char* const end = place(++stop);
      if (list_.follows_blank(*stop)) return nullptr;
      if (*end == quote) [[likely]] {
        return end;
      }
      if (*end != '"' && *end != '\'' && *end != '>') return nullptr;
    }
  }

  [[gnu::always_inline]] bool start_tag() {
    const std::uint16_t* stop = stop_ + 1;
    const char* last = place(stop);
    const Memo::Entry* entry = lexeme(at_, stop, last);
    if (entry == nullptr || top_ == ceiling_) return false;
    const Symbol* const element = entry->element;
    if (element->settled_element == 0) return false;

    run_.begin_tag();
    ++stamp_;
    while (*last != '>') {
      Symbol& name = *entry->attribute;
      if (name.settled_attribute == 0 || std::exchange(name.stamp, stamp_) == stamp_) return false;
      const char* const end = value(*last, stop);
      if (end == nullptr) return false;
      run_.attribute(name.settled_attribute, last + 1, end);
      last = place(++stop);
      if (*last == '>' && last - end == 1 + static_cast<int>(last[-1] == '/')) break;
      entry = lexeme(end, stop, last);
      if (entry == nullptr) return false;
    }

    if (last[-1] == '/') {
      run_.empty_element(element->settled_element, at_, last + 1);
    } else {
      run_.start_element(element->settled_element, at_, last + 1);
      *top_++ = element;
    }
    at_ = last + 1;
    stop_ = stop + 1;
    return true;
  }

  Run run_;
  const char* const text_;
  const StopList& list_;
  // The first stop from `at_` on.
  const std::uint16_t* stop_;
  const char* at_;
  const Memo::View memo_;
  std::uint64_t stamp_;
  const Symbol** top_;
  const Symbol** const floor_;
  const Symbol** const ceiling_;
};

// The parser's `may_replay` must hold.
template <class Sink>
[[gnu::noinline]] void replay(XmlParser& parser, Sink& sink) {
  Replay replay(parser, sink.begin_run(parser.lexer.index.stops_left()));
  char* const fence = parser.lexer.window.writable(parser.lexer.index.end());
  const char fenced = std::exchange(*fence, '\0');
  replay.play();
  *fence = fenced;
  sink.end_run(replay.finish(parser));
}

}  // namespace taut::detail
