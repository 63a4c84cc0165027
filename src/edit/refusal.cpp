// Throws and names DOM errors.
#include "src/edit/refusal.hpp"

namespace taut {

std::string_view DomError::code() const noexcept {
  switch (kind_) {
    case DomErrorKind::hierarchy_request: return "dom/hierarchy-request";
    case DomErrorKind::not_found: return "dom/not-found";
    case DomErrorKind::invalid_character: return "dom/invalid-character";
    case DomErrorKind::namespace_error: return "dom/namespace-error";
    case DomErrorKind::not_supported: return "dom/not-supported";
    case DomErrorKind::invalid_state: break;
  }
  return "dom/invalid-state";
}

void detail::refuse(DomErrorKind kind, const char* message) { throw DomError(kind, message); }

}  // namespace taut
