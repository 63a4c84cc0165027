// Trusted construction, one event at a time.
#include "src/tree/appender.hpp"

#include "src/tree/mutation.hpp"
#include "src/tree/name_index.hpp"

namespace taut::detail {

NameId Appender::intern(std::string_view name, std::string_view namespace_uri) {
  NameIndex& index = NameIndex::of(store_);
  return index.intern(split_name(name, index.intern_uri(namespace_uri)));
}

Ref Appender::open_element(std::string_view name, std::string_view namespace_uri) {
  element_ = new_element(store_, intern(name, namespace_uri));
  last_attribute_ = 0;
  link_last(store_, parent_, element_);
  const Ref content = template_content(store_, element_);
  parent_ = content != 0 ? content : element_;
  return element_;
}

void Appender::add_attribute(std::string_view name, std::string_view namespace_uri, std::string_view value) {
  const NameId id = intern(name, namespace_uri);
  last_attribute_ = append_attribute(store_, element_, last_attribute_, id, {store_, value});
}

void Appender::close_element() {
  const Ref host = template_host(store_, parent_);
  parent_ = parent_of(store_, host != 0 ? host : parent_);
}

void Appender::add_data(NodeKind kind, std::string_view data) {
  link_last(store_, parent_, new_leaf(store_, Tag::of(kind), {store_, data}));
}

void Appender::add_processing_instruction(std::string_view target, std::string_view data) {
  const Tag tag =
      Tag::of(NodeKind::processing_instruction, NameIndex::of(store_).intern(unsplit_name(target)));
  link_last(store_, parent_, new_leaf(store_, tag, {store_, data}));
}

}  // namespace taut::detail
