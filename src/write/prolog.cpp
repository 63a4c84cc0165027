// Spells the XML declaration and the doctype.
#include "src/write/prolog.hpp"

#include <string_view>

#include "src/tree/walk.hpp"

namespace taut::detail {
namespace {

void append_literal(std::string& markup, std::string_view text) {
  const char quote = text.find('"') == std::string_view::npos ? '"' : '\'';
  markup.append({' ', quote}).append(text).push_back(quote);
}

}  // namespace

std::string declaration_markup(const Store& store) {
  if (!store.declaration) return {};
  const auto& [version, encoding, standalone] = *store.declaration;
  std::string markup = "<?xml version=\"";
  markup.append(version).push_back('"');
  if (!encoding.empty()) markup += encoding == "utf-8" ? " encoding=\"utf-8\"" : " encoding=\"UTF-8\"";
  if (standalone) markup += *standalone ? " standalone=\"yes\"" : " standalone=\"no\"";
  markup += "?>";
  return markup;
}

std::string doctype_markup(const Store& store, Ref doctype) {
  const auto& record = store.at<DoctypeRecord>(doctype);
  std::string markup = "<!DOCTYPE ";
  markup += name_of(store, doctype).qualified;
  if (record.has_public_id || record.has_system_id) {
    markup += record.has_public_id ? " PUBLIC" : " SYSTEM";
    if (record.has_public_id) append_literal(markup, store.view(record.public_id));
    append_literal(markup, store.view(record.system_id));
  }
  if (record.has_subset) markup.append(" [").append(store.view(record.value)).push_back(']');
  markup += '>';
  return markup;
}

}  // namespace taut::detail
