// Steers an Appender into and out of the content of XHTML template elements.
#pragma once

#include "src/builder/appender.hpp"
#include "src/tree/store.hpp"
#include "src/tree/templates.hpp"

namespace taut::detail {

// Later nodes go into the content of the template that was just added.
inline void enter_template(Appender& out, Store& store) {
  store.words.set_size(out.top());
  const Ref content = create_template_content(store, out.last());
  out.rebase(store.words.data());
  out.set_top(static_cast<Ref>(store.words.size()));
  out.enter(content);
}

// Completes the open element, which may be a template.
inline void leave_element(Appender& out, const Store& store) {
  const Ref host = store.templates == nullptr ? 0 : template_host(store, out.parent());
  out.leave_to(host != 0 ? host : out.parent());
}

}  // namespace taut::detail
