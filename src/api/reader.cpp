// The public face of EventStream, and the entry points that only check.
#include "taut/reader.hpp"

#include <algorithm>
#include <utility>

#include "src/input/sources.hpp"
#include "src/stream/checker.hpp"
#include "src/stream/event_stream.hpp"
#include "src/tree/access.hpp"

namespace taut {

using detail::EventStream;
using detail::QueuedEvent;

namespace {

template <class Source, class Argument>
EventStream* open_stream(Argument&& argument, const ParseOptions& options) {
  return detail::make_owned<EventStream>(detail::Memory(options.memory), std::in_place_type<Source>,
                                         std::forward<Argument>(argument), options)
      .release();
}

// Empty for an event that has no name in the table.
const detail::Name& name_of(const EventStream& stream) {
  static constexpr detail::Name no_name{"", 0, detail::NameTable::no_uri};
  const detail::NameId id = stream.current().name;
  return id == 0 ? no_name : stream.names()[id];
}

const detail::EventDetails& details_of(const EventStream& stream) {
  static constexpr detail::EventDetails no_details{};
  return detail::has_details(stream.current().kind) ? stream.queue().details(stream.current()) : no_details;
}

auto is_written(std::string_view wanted) {
  return
      [=](const detail::NameTable& /*names*/, const detail::Name& name) { return name.qualified == wanted; };
}

auto expands_to(std::string_view uri, std::string_view local) {
  return [=](const detail::NameTable& names, const detail::Name& name) {
    return name.local() == local && names.uri(name.uri) == uri;
  };
}

bool find_element(EventStream& stream, const auto& matches) {
  while (stream.next()) {
    const QueuedEvent& event = stream.current();
    if (event.kind == EventKind::start_element && matches(stream.names(), stream.names()[event.name]))
      return true;
  }
  return false;
}

std::optional<std::string_view> find_attribute(const EventStream& stream, const auto& matches) {
  for (const auto& [id, value] : stream.attributes()) {
    if (matches(stream.names(), stream.names()[id])) return value;
  }
  return std::nullopt;
}

void check_source(detail::ByteSource&& bytes, const ParseOptions& options) { detail::check(bytes, options); }

}  // namespace

Reader::Reader(const std::filesystem::path& path, const ParseOptions& options)
    : stream_(open_stream<detail::FileSource>(path, options)) {}

Reader::Reader(std::istream& stream, const ParseOptions& options)
    : stream_(open_stream<detail::StreamSource>(stream, options)) {}

Reader::Reader(ReadFunction read, const ParseOptions& options)
    : stream_(open_stream<detail::FunctionSource>(std::move(read), options)) {}

Reader Reader::from_bytes(std::string_view bytes, const ParseOptions& options) {
  return Reader(*open_stream<detail::MemorySource>(bytes, options));
}

Reader::~Reader() {
  if (stream_ != nullptr) detail::ReturnToMemory{stream_->memory()}(stream_);
}

bool Reader::next() { return stream_->next(); }

bool Reader::next_element() {
  return find_element(*stream_, [](const auto& /*names*/, const auto& /*name*/) { return true; });
}

bool Reader::next_element(std::string_view name) { return find_element(*stream_, is_written(name)); }

bool Reader::next_element(std::string_view namespace_uri, std::string_view local_name) {
  return find_element(*stream_, expands_to(namespace_uri, local_name));
}

void Reader::skip_element() { stream_->skip_element(); }

Document Reader::read_element() { return detail::Access::document(stream_->read_element()); }

EventKind Reader::kind() const noexcept { return stream_->current().kind; }

std::string_view Reader::name() const noexcept {
  return detail::has_details(kind()) ? details_of(*stream_).identity.name : name_of(*stream_).qualified;
}

std::string_view Reader::prefix() const noexcept { return name_of(*stream_).prefix(); }

std::string_view Reader::local_name() const noexcept {
  return detail::has_details(kind()) ? name() : name_of(*stream_).local();
}

std::string_view Reader::namespace_uri() const noexcept {
  const detail::UriId uri = name_of(*stream_).uri;
  return uri == detail::NameTable::no_uri ? "" : stream_->names().uri(uri);
}

std::string_view Reader::value() const noexcept {
  const QueuedEvent& event = stream_->current();
  if (event.kind == EventKind::start_element) return {};
  return detail::has_details(event.kind) ? details_of(*stream_).value
                                         : std::string_view(event.data, event.count);
}

std::span<const EventAttribute> Reader::attributes() const { return stream_->described_attributes(); }

std::optional<std::string_view> Reader::attribute(std::string_view name) const noexcept {
  return find_attribute(*stream_, is_written(name));
}

std::optional<std::string_view> Reader::attribute(std::string_view namespace_uri,
                                                  std::string_view local_name) const noexcept {
  return find_attribute(*stream_, expands_to(namespace_uri, local_name));
}

std::optional<std::string_view> Reader::public_id() const noexcept {
  return details_of(*stream_).identity.public_id;
}

std::optional<std::string_view> Reader::system_id() const noexcept {
  return details_of(*stream_).identity.system_id;
}

std::optional<SkippedEntity> Reader::skipped_entity() const noexcept {
  if (kind() != EventKind::skipped_entity) return std::nullopt;
  return details_of(*stream_).identity;
}

std::optional<Declaration> Reader::declaration() const noexcept { return stream_->declaration(); }

std::uint64_t Reader::depth() const noexcept { return stream_->current().depth; }

std::uint64_t Reader::offset() const noexcept {
  return kind() == EventKind::none ? 0 : stream_->window().offset_of(stream_->current().begin);
}

Location Reader::location() const {
  return kind() == EventKind::none ? Location{} : stream_->window().locate(offset());
}

void check_file(const std::filesystem::path& path, const ParseOptions& options) {
  check_source(detail::FileSource(path), options);
}

void check_bytes(std::string_view bytes, const ParseOptions& options) {
  check_source(detail::MemorySource(bytes), options);
}

void check_stream(std::istream& stream, const ParseOptions& options) {
  check_source(detail::StreamSource(stream), options);
}

void check_stream(ReadFunction read, const ParseOptions& options) {
  check_source(detail::FunctionSource(std::move(read)), options);
}

}  // namespace taut
