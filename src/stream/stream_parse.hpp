// The parser over a sliding window, with a memory for names that is emptied whenever it has grown.
#pragma once

#include <cstddef>

#include "src/input/decoder.hpp"
#include "src/input/window.hpp"
#include "src/parse/advance.hpp"
#include "src/support/arena.hpp"
#include "src/support/owned.hpp"
#include "src/tree/name_table.hpp"

namespace taut::detail {

class StreamParse {
 public:
  // The source of encoded bytes and the options must outlive it.
  StreamParse(ByteSource& bytes, const ParseOptions& options, Goal::Kind goal = Goal::document);

  // As the free `advance`. The sink's `rename(from, to)` must carry over the ids that it still holds.
  template <class Sink>
  bool advance(Sink& sink) {
    if (parser_.holds_many_names() || names_->strings.footprint() > spellings_allowance_) [[unlikely]] {
      const Owned<Names> old = forget_names();
      sink.rename(old->table, names_->table);
      spellings_allowance_ = usual_spellings_allowance + (2 * names_->strings.footprint());
    }
    return detail::advance(parser_, sink);
  }

  const Decoder& decoder() const { return decoder_; }
  const Window& window() const { return window_; }
  const NameTable& names() const { return names_->table; }
  Pulse& pulse() { return parser_.lexer.pulse(); }
  // From the doctype's event on.
  const ParseRecords& dtd_records() const { return *parser_.entities.dtd->records; }

 private:
  static constexpr std::size_t usual_spellings_allowance = std::size_t{1} << 20;

  struct Names {
    explicit Names(Memory memory) : strings(memory, first_strings), table(strings) {}

    alignas(Arena::alignment) char first_strings[256];
    Arena strings;
    NameTable table;
  };

  Owned<Names> forget_names();

  Memory memory_;
  Decoder decoder_;
  Array<char> buffer_;
  Window window_;
  Owned<Names> names_;
  // The table spells a name out for each namespace that it is used in, so it can outgrow the vocabulary.
  std::size_t spellings_allowance_ = usual_spellings_allowance;
  Workspace workspace_;
  XmlParser parser_;
};

// The base of a StreamParse's sinks.
struct StreamSink : Sink {
  void rename(const NameTable& /*from*/, NameTable& /*to*/) {}
};

}  // namespace taut::detail
