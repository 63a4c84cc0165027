// The sink that holds the events of one `advance`, so that a reader can hand them out one at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "src/stream/stream_parse.hpp"
#include "src/support/arena.hpp"
#include "src/support/array.hpp"
#include "taut/reader.hpp"

namespace taut::detail {

struct QueuedAttribute {
  NameId name;
  std::string_view value;
};

struct QueuedEvent {
  EventKind kind;
  // Whether a start tag has a namespace declaration.
  bool declares;
  // Of an element or a processing instruction.
  NameId name;
  std::size_t depth;
  // Its extent in the window.
  const char* begin;
  const char* end;
  // A start tag's attributes are these indexes into the queue's. An event of the DTD or a skipped entity has
  // its details at `first`. Other events have `count` bytes at `data`.
  union {
    const char* data;
    std::size_t first;
  };
  std::size_t count;
};

// The kinds for which an event has details.
inline bool has_details(EventKind kind) { return kind >= EventKind::doctype; }

struct EventDetails {
  // Its kind and offset apply only to a skipped entity.
  SkippedEntity identity;
  std::string_view value{};
};

class EventQueue : public StreamSink {
 public:
  EventQueue(const StreamParse& parse, Memory memory);

  void clear();
  std::span<const QueuedEvent> events() const { return events_; }
  std::span<const QueuedAttribute> attributes(const QueuedEvent& start) const {
    return {attributes_.data() + start.first, start.count};
  }
  const EventDetails& details(const QueuedEvent& event) const { return details_[event.first]; }
  const std::optional<Declaration>& declaration() const { return declaration_; }
  // Changes whenever the ids of names do.
  std::uint64_t naming() const { return naming_; }

  void declaration(const Declaration& declaration, Extent extent);
  void doctype(NameId name, const Doctype& doctype, Extent extent);
  bool start_element(const StartTag& tag, Extent extent);
  void end_element(Extent extent);
  void text(std::string_view piece, Extent extent) { add_data(EventKind::text, 0, piece, extent); }
  void cdata(std::string_view data, Extent extent) { add_data(EventKind::cdata, 0, data, extent); }
  void comment(std::string_view data, Extent extent) { add_data(EventKind::comment, 0, data, extent); }
  void processing_instruction(NameId target, std::string_view data, Extent extent) {
    add_data(EventKind::processing_instruction, target, data, extent);
  }
  void entity_reference(Extent /*extent*/) { add_skips(details_.size() - waiting_skips_); }
  void skipped_entity(const SkippedEntity& entity);
  void rename(const NameTable& from, NameTable& to);

  struct Run {
    void text(const char* begin, const char* end) {
      *event++ = {EventKind::text, false, 0,       depth,
                  begin,           end,   {begin}, static_cast<std::size_t>(end - begin)};
    }
    void begin_tag() {}
    void attribute(NameId name, const char* begin, const char* end) {
      attributes[pending++] = {name, {begin, end}};
    }
    void start_element(NameId name, const char* begin, const char* end) {
      open[depth++] = name;
      *event++ = {EventKind::start_element, false,          name, depth, begin, end,
                  {.first = taken},         pending - taken};
      taken = pending;
    }
    void empty_element(NameId name, const char* begin, const char* end) {
      start_element(name, begin, end);
      end_element(begin, end);
    }
    void end_element(const char* begin, const char* end) {
      *event++ = {EventKind::end_element, false, open[depth - 1], depth, begin, end, {nullptr}, 0};
      --depth;
    }

    QueuedEvent* event;
    QueuedAttribute* attributes;
    // The attributes of complete tags, and those with the current tag's.
    std::size_t taken;
    std::size_t pending;
    NameId* open;
    std::size_t depth;
  };

  Run begin_run(std::size_t stops) {
    const std::size_t tags = (stops / 2) + 1;
    // A text, a start and an end for each.
    events_.make_room(3 * tags);
    attributes_.make_room(tags);
    open_.make_room(tags);
    return {events_.end(),      attributes_.data(), attributes_.size(),
            attributes_.size(), open_.data(),       open_.size()};
  }
  void end_run(const Run& run) {
    events_.set_size(static_cast<std::size_t>(run.event - events_.data()));
    attributes_.set_size(run.taken);
    open_.set_size(run.depth);
  }

 private:
  void add_data(EventKind kind, NameId name, std::string_view data, Extent extent);
  void add_details(EventKind kind, std::size_t index, std::uint64_t offset);
  void add_skips(std::size_t first);
  std::string_view keep(std::string_view text) {
    return parse_.window().contains(text.data()) ? text : strings_.copy(text);
  }

  const StreamParse& parse_;
  Array<QueuedEvent> events_;
  Array<QueuedAttribute> attributes_;
  Array<EventDetails> details_;
  // The last of `details_` are skipped entities that wait for the event of the markup that holds them.
  std::size_t waiting_skips_ = 0;
  Array<NameId> open_;
  std::uint64_t naming_ = 0;
  std::optional<Declaration> declaration_;
  Arena declaration_strings_;
  Arena strings_;
  alignas(Arena::alignment) char first_strings_[2048];
};

}  // namespace taut::detail
