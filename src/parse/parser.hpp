// The one parser. It reads a token at each step, and can stop between any two; advance.hpp drives it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "src/dtd/entities.hpp"
#include "src/input/window.hpp"
#include "src/lex/lexer.hpp"
#include "src/lex/reference.hpp"
#include "src/lex/sections.hpp"
#include "src/lex/tuning.hpp"
#include "src/parse/memo.hpp"
#include "src/parse/open_elements.hpp"
#include "src/parse/sink.hpp"
#include "src/parse/tag_reader.hpp"
#include "src/parse/vocabulary.hpp"
#include "src/support/namespaces.hpp"
#include "src/tree/name_table.hpp"
#include "taut/options.hpp"

namespace taut::detail {

// What the input must be.
struct Goal {
  enum Kind : std::uint8_t { document, svg_document, fragment };

  Kind kind = document;
  // The bindings around a fragment, outermost first.
  std::span<const NamespaceBinding> inherited{};
};

// What a parser learns about names. It can serve one parse after another.
struct Workspace {
  explicit Workspace(Memory memory, const Tuning& tuning = {})
      : tuning(tuning), vocabulary(memory, tuning.hasher), memo(memory) {}

  Tuning tuning;
  Vocabulary vocabulary;
  Memo memo;
  // Set if it serves more than one parse: its ids are in this table, not in each document's.
  NameTable* shared_names = nullptr;
};

enum class Event : std::uint8_t {
  // A step that has nothing to report.
  none,
  // The window is about to move, so the sink must be done with it.
  pause,
  end_of_input,
  declaration,
  doctype,
  start_element,
  end_element,
  text,
  cdata,
  comment,
  processing_instruction,
  entity_reference,
};

class XmlParser {
 public:
  // All the arguments but the goal must outlive the parser, which cannot go on after it has thrown.
  XmlParser(Window& window, NameTable& names, Workspace& workspace, const ParseOptions& options,
            const Goal& goal = {});

  // Reads more input if that is due. Views of the window from before do not last.
  void prepare();
  Event step();

  // These describe the last event.
  const Extent& extent() const { return extent_; }
  const Declaration& declaration() const { return declaration_; }
  const StartTag& tag() const { return tags_.tag(); }
  // Of text, a CDATA section, a comment or a processing instruction.
  std::string_view data() const { return section_.data; }
  // Of a processing instruction or the doctype.
  NameId name() const { return name_; }
  // Keeps the element that just started, and later ones of its name, out of replay.
  void keep_from_replay();

  // Names are worth forgetting once they take this much memory: well above what must be kept each time.
  std::size_t names_allowance() const { return names_allowance_; }
  // Bounds the memory of a stream. Later ids are in `names`, which must be new; the old table is not used
  // again.
  void forget_names(NameTable& names);

  bool may_replay() {
    return phase_ == Phase::content && replays_ && !lexer.in_entity() && !(in_text_ && *at != '<') &&
           !workspace.memo.empty() && lexer.index.seek(at);
  }
  std::uint64_t max_depth() const { return max_depth_; }

  Workspace& workspace;
  // The next token.
  const char* at;
  Lexer lexer;
  Entities entities;
  OpenElements open;
  // What replay reads from memory, through the one register that points here.
  struct ReplayBounds {
    Memo::View memo;
    std::uint64_t stamp;
    const Symbol** floor;
    const Symbol** ceiling;
    // Of the last start tag.
    Lexeme* opening;
  } replay_bounds;

 private:
  enum class Phase : std::uint8_t { start, prolog, doctype, content, epilog, finished };

  // In prolog.cpp
  Event start();
  Event step_outside_root();
  Event take_doctype();
  Event finish();

  Event step_in_content();
  Event take_markup(Token token);
  Event take_text(std::string_view text, const char* end);
  Event take_rewritten_text(std::string_view first, const char* end);
  Event take_reference();
  Event take_start_tag(const Lexeme* known = nullptr);
  Event take_end_tag();
  Event take_end_of_text();
  Event take(Event event, const char* end);
  Event starve();
  void check_svg_root() const;
  [[noreturn]] void refuse_misplaced(std::string_view message) const;

  Goal::Kind goal_;
  Phase phase_ = Phase::start;
  bool replays_;
  bool starved_ = true;
  bool in_text_ = false;
  std::uint64_t max_depth_;
  std::size_t names_allowance_;
  Extent extent_{};
  Declaration declaration_;
  Section section_;
  Reference reference_;
  NameId name_ = 0;
  TagReader tags_;
};

}  // namespace taut::detail
