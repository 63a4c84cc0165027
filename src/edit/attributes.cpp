// The edits of an element's start tag: its attributes and its name.
#include "src/edit/naming.hpp"
#include "src/edit/refusal.hpp"
#include "src/tree/mutation.hpp"

namespace taut {
namespace detail {
namespace {

void check_if_declaration(const Store& store, const Name& element, const Name& attribute,
                          std::string_view value) {
  if (attribute.uri == NameTable::xmlns_uri) check_declaration(store, element, attribute, value);
}

void change_value(LiveNode element, Ref attribute, std::string_view value) {
  Store& store = element.store;
  check_if_declaration(store, name_of(store, element.ref), name_of(store, attribute), value);
  assign(store, store.at<AttributeRecord>(attribute).value, value);
}

Ref written_as(LiveNode element, std::string_view name) {
  const Store& store = element.store;
  Ref ref = first_attribute(store, element.ref);
  while (ref != 0 && !same_name(name_of(store, ref).qualified, name)) ref = next_attribute(store, ref);
  return ref;
}

// An attribute with the same expanded name keeps its prefix and its place.
void set_by_expanded_name(LiveNode element, NameId id, std::string_view value) {
  Store& store = element.store;
  const Name& name = store.names[id];
  Ref last = 0;
  for (Ref ref = first_attribute(store, element.ref); ref != 0; ref = next_attribute(store, last = ref)) {
    const NameId other = store.at<Tag>(ref).name();
    if (other == id || (name.uri != NameTable::no_uri && store.names[other].uri == name.uri &&
                        store.names[other].local() == name.local())) {
      change_value(element, ref, value);
      return;
    }
  }
  check_if_declaration(store, name_of(store, element.ref), name, value);
  append_attribute(store, element.ref, last, id, {store, value});
  store.in_document_order = false;
}

// A handle to a removed attribute may by now point at an attribute of another element.
bool is_on_its_element(Attribute attribute) {
  const Ref wanted = Access::ref(attribute);
  if (wanted == 0) return false;
  const Store& store = Access::store(attribute);
  Ref ref = first_attribute(store, Access::element_ref(attribute));
  while (ref != 0 && ref != wanted) ref = next_attribute(store, ref);
  return ref != 0;
}

void rename(LiveNode element, NameId name) {
  Store& store = element.store;
  if (is_template_name(store.names, name) != (template_content(store, element.ref) != 0)) {
    refuse(DomErrorKind::not_supported, "an element cannot become an XHTML template, or stop being one");
  }
  for (Ref ref = first_attribute(store, element.ref); ref != 0; ref = next_attribute(store, ref)) {
    check_if_declaration(store, store.names[name], name_of(store, ref),
                         store.view(store.at<AttributeRecord>(ref).value));
  }
  store.at<NodeRecord>(element.ref).tag = Tag::of(NodeKind::element, name);
}

}  // namespace
}  // namespace detail

using detail::element_to_edit;
using detail::LiveNode;
using detail::Named;

void Attribute::set_value(std::string_view value) const {
  if (!detail::is_on_its_element(*this)) {
    detail::refuse(DomErrorKind::invalid_state, "the handle is empty, or its attribute was removed");
  }
  detail::change_value(element_to_edit(element()), ref_, value);
}

bool Attribute::erase() const noexcept {
  if (!detail::is_on_its_element(*this)) return false;
  store_->note_edit();
  erase_attribute(*store_, element_, ref_);
  return true;
}

[[gnu::flatten]] Node Node::set_attribute(std::string_view name, std::string_view value) const {
  const LiveNode element = element_to_edit(*this);
  if (const detail::Ref existing = detail::written_as(element, name); existing != 0) {
    detail::change_value(element, existing, value);
  } else {
    detail::set_by_expanded_name(
        element, checked_name_in_scope(element.store, Named::attribute, element.ref, name), value);
  }
  return *this;
}

Node Node::set_attribute(std::string_view namespace_uri, std::string_view name,
                         std::string_view value) const {
  const LiveNode element = element_to_edit(*this);
  detail::set_by_expanded_name(element, checked_name(element.store, Named::attribute, namespace_uri, name),
                               value);
  return *this;
}

Node Node::set_name(std::string_view name) const {
  const LiveNode element = element_to_edit(*this);
  detail::rename(element, checked_name_in_scope(element.store, Named::element, element.ref, name));
  return *this;
}

Node Node::set_name(std::string_view namespace_uri, std::string_view name) const {
  const LiveNode element = element_to_edit(*this);
  detail::rename(element, checked_name(element.store, Named::element, namespace_uri, name));
  return *this;
}

}  // namespace taut
