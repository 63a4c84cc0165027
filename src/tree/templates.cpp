// The table from template elements to their contents.
#include "src/tree/templates.hpp"

namespace taut::detail {

Ref find_template_content(const Store& store, Ref element) {
  if (store.names[store.at<NodeRecord>(element).tag.name()].local() != "template") return 0;
  const auto found = store.templates->contents.find(element);
  return found == store.templates->contents.end() ? 0 : found->second;
}

Ref create_template_content(Store& store, Ref element) {
  if (store.templates == nullptr) store.templates = make_owned<TemplateTable>(store.memory, store.memory);
  const Ref content = store.allocate<BranchRecord>();
  try {
    store.templates->contents.emplace(element, content);
  } catch (...) {
    store.recycle<BranchRecord>(content);
    throw;
  }
  store.at<BranchRecord>(content) = {{Tag::of(NodeKind::fragment), 0, 0, 0}, 0, 0, element};
  return content;
}

}  // namespace taut::detail
