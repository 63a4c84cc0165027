// Reading a document's top level and the records of its parse.
#include "taut/document.hpp"

#include "src/tree/access.hpp"
#include "src/tree/walk.hpp"

namespace taut {

using detail::Access;
using detail::ParseRecords;
using detail::Ref;
using detail::Store;

namespace {

Ref top_level(const Store& store, NodeKind kind) {
  return first_of_kind(store, first_child(store, detail::document_ref), kind);
}

// Any number of comments may come before it.
Ref root_of(const Store& store) {
  Ref root = store.root_hint.load(std::memory_order_relaxed);
  if (kind_of(store, root) != NodeKind::element || parent_of(store, root) != detail::document_ref) {
    root = top_level(store, NodeKind::element);
    store.root_hint.store(root, std::memory_order_relaxed);
  }
  return root;
}

template <class Record>
std::span<const Record> records(const Store* store, detail::Array<Record> ParseRecords::* list) {
  if (store == nullptr || store->parse_records == nullptr) return {};
  return (*store->parse_records).*list;
}

}  // namespace

Document::~Document() {
  if (store_ != nullptr) Store::Deleter()(store_);
}

Node Document::node() const& noexcept {
  return store_ != nullptr ? Access::node(*store_, detail::document_ref) : Node();
}

Node Document::root() const& noexcept {
  return store_ != nullptr ? Access::node(*store_, root_of(*store_)) : Node();
}

Node Document::doctype() const& noexcept {
  return store_ != nullptr ? Access::node(*store_, top_level(*store_, NodeKind::doctype)) : Node();
}

std::optional<Declaration> Document::declaration() const& noexcept {
  return store_ != nullptr ? store_->declaration : std::nullopt;
}

std::string_view Document::content_type() const noexcept {
  return store_ != nullptr ? store_->content_type : "";
}

std::span<const SkippedEntity> Document::skipped_entities() const& noexcept {
  return records(store_, &ParseRecords::skipped_entities);
}

std::span<const Notation> Document::notations() const& noexcept {
  return records(store_, &ParseRecords::notations);
}

std::span<const DtdProcessingInstruction> Document::dtd_processing_instructions() const& noexcept {
  return records(store_, &ParseRecords::processing_instructions);
}

}  // namespace taut
