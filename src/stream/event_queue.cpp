// Queues the events that the parser gives one at a time.
#include "src/stream/event_queue.hpp"

namespace taut::detail {

EventQueue::EventQueue(const StreamParse& parse, Memory memory)
    : parse_(parse),
      events_(memory),
      attributes_(memory),
      details_(memory),
      open_(memory),
      declaration_strings_(memory),
      strings_(memory, first_strings_) {}

void EventQueue::clear() {
  events_.clear();
  attributes_.clear();
  details_.clear();
  strings_.clear();
}

void EventQueue::declaration(const Declaration& declaration, Extent /*extent*/) {
  declaration_ = {declaration_strings_.copy(declaration.version),
                  declaration_strings_.copy(declaration.encoding), declaration.standalone};
}

void EventQueue::doctype(NameId /*name*/, const Doctype& doctype, Extent extent) {
  const std::size_t first_skip = details_.size() - waiting_skips_;
  const auto add = [&](EventKind kind, std::uint64_t offset, const EventDetails& details) {
    details_.push_back(details);
    add_details(kind, details_.size() - 1, offset);
  };
  const auto& [public_id, system_id] = doctype.external;
  add(EventKind::doctype, parse_.window().offset_of(extent.begin),
      {{{}, doctype.name, public_id, system_id}, keep(doctype.subset.value_or(""))});
  for (const Notation& notation : parse_.dtd_records().notations) {
    add(EventKind::notation, notation.offset, {{{}, notation.name, notation.public_id, notation.system_id}});
  }
  for (const auto& [target, data, offset] : parse_.dtd_records().processing_instructions) {
    add(EventKind::dtd_processing_instruction, offset, {{{}, target, {}, {}}, data});
  }
  add_skips(first_skip);
}

bool EventQueue::start_element(const StartTag& tag, Extent extent) {
  const std::size_t first = attributes_.size();
  bool declares = false;
  for (const ParsedAttribute& attribute : tag.attributes) {
    attributes_.push_back({attribute.name, keep(attribute.value)});
    declares |= parse_.names()[attribute.name].uri == NameTable::xmlns_uri;
  }
  open_.push_back(tag.name);
  events_.push_back({EventKind::start_element,
                     declares,
                     tag.name,
                     open_.size(),
                     extent.begin,
                     extent.end,
                     {.first = first},
                     tag.attributes.size()});
  add_skips(details_.size() - waiting_skips_);
  if (tag.empty) end_element(extent);
  return true;
}

void EventQueue::end_element(Extent extent) {
  events_.push_back(
      {EventKind::end_element, false, open_.back(), open_.size(), extent.begin, extent.end, {nullptr}, 0});
  open_.pop_back();
}

void EventQueue::add_data(EventKind kind, NameId name, std::string_view data, Extent extent) {
  events_.push_back(
      {kind, false, name, open_.size(), extent.begin, extent.end, {keep(data).data()}, data.size()});
}

void EventQueue::skipped_entity(const SkippedEntity& entity) {
  const std::string_view name = strings_.copy(entity.name);
  details_.push_back({entity}).identity.name = name;
  ++waiting_skips_;
}

void EventQueue::add_skips(std::size_t first) {
  for (std::size_t index = first; waiting_skips_ != 0; --waiting_skips_, ++index) {
    add_details(EventKind::skipped_entity, index, details_[index].identity.offset);
  }
}

void EventQueue::add_details(EventKind kind, std::size_t index, std::uint64_t offset) {
  const char* const at = parse_.window().at(offset);
  events_.push_back({kind, false, 0, open_.size(), at, at, {.first = index}, 0});
}

// These copies serve only for the elements' ends, so the table may come to hold their names twice.
void EventQueue::rename(const NameTable& from, NameTable& to) {
  ++naming_;
  Array<UriId> uris(open_.memory());
  uris.assign(from.uri_count(), NameTable::no_uri);
  for (NameId& id : open_) {
    const Name& name = from[id];
    UriId& uri = uris[name.uri];
    if (uri == NameTable::no_uri && name.uri != NameTable::no_uri) uri = to.append_uri(from.uri(name.uri));
    id = to.append(name.qualified, name.local_start, uri);
  }
}

}  // namespace taut::detail
