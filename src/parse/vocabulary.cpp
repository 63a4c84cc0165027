// Splitting names, binding prefixes and giving out ids.
#include "src/parse/vocabulary.hpp"

#include <utility>

#include "src/scan/names.hpp"
#include "src/support/namespaces.hpp"

namespace taut::detail {

Vocabulary::Vocabulary(Memory memory, const Hasher& hasher)
    : arena_(memory, first_block_),
      context_{arena_, hasher, nullptr},
      symbols_(context_),
      prefixes_(context_),
      uris_(context_),
      pairs_(context_),
      bindings_(memory) {}

void Vocabulary::attach(NameTable& names, Pulse& pulse) {
  names_ = &names;
  context_.pulse = &pulse;
}

void Vocabulary::use_dtd(const Dtd& dtd) {
  dtd_ = &dtd;
  symbols_.for_each([&](Symbol& symbol) { symbol.attribute_list = dtd.attribute_list(symbol.spelling()); });
}

void Vocabulary::clear() {
  arena_.clear();
  symbols_.forget();
  prefixes_.forget();
  uris_.forget();
  pairs_.forget();
  default_prefix_ = {};
  bindings_.clear();
}

bool Vocabulary::split(Symbol& symbol) {
  const std::string_view name = symbol.spelling();
  if (dtd_ != nullptr) symbol.attribute_list = dtd_->attribute_list(name);
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos) {
    if (name == "xmlns") symbol.declares = &default_prefix_;
    return true;
  }
  if (name_form(name, *context_.pulse) != NameForm::prefixed_name) return false;
  symbol.prefix = &prefix(name.substr(0, colon));
  if (symbol.prefix->spelling() == "xmlns") symbol.declares = &prefix(name.substr(colon + 1));
  return true;
}

Prefix& Vocabulary::prefix(std::string_view spelling) {
  if (spelling.empty()) return default_prefix_;
  const auto [prefix, is_new] = prefixes_.intern(spelling);
  if (is_new && spelling == "xml") prefix->uri = uri(xml_namespace);
  return *prefix;
}

Uri* Vocabulary::uri(std::string_view spelling) {
  if (spelling.empty()) return nullptr;
  const auto [uri, is_new] = uris_.intern(spelling);
  if (is_new && spelling == xml_namespace) uri->id = NameTable::xml_uri;
  return uri;
}

void Vocabulary::bind(Prefix& prefix, Uri* uri) {
  if (prefix.uri == uri) return;
  bindings_.push_back({&prefix, uri, prefix.uri});
  set_uri(prefix, uri);
}

void Vocabulary::unbind(std::size_t count) {
  for (; bindings_.size() > count; bindings_.pop_back()) {
    context_.pulse->spend(1);
    set_uri(*bindings_.back().prefix, bindings_.back().shadowed);
  }
}

void Vocabulary::set_uri(Prefix& prefix, Uri* uri) {
  prefix.uri = uri;
  for (Symbol* symbol = std::exchange(prefix.dependents, nullptr); symbol != nullptr;
       symbol = symbol->next_dependent) {
    symbol->is_dependent = false;
    symbol->settled_element = 0;
    if (symbol->prefix != nullptr) symbol->settled_attribute = 0;
  }
}

NameId Vocabulary::new_id(Symbol& symbol, Uri* uri) {
  if (uri == nullptr) return symbol.plain_id = names_->append(symbol.spelling(), 0, NameTable::no_uri);
  NameId& id = symbol.first_uri == nullptr ? symbol.first_uri_id
                                           : pairs_.intern(PairKey{&symbol, uri}.bytes()).first->id;
  if (id != 0) return id;
  if (uri->id == 0) uri->id = names_->append_uri(uri->spelling());
  id = names_->append(symbol.spelling(), symbol.local_start(), uri->id);
  if (symbol.first_uri == nullptr) symbol.first_uri = uri;
  return id;
}

NameId Vocabulary::whole_name_id(std::string_view name) { return id(*symbol(name), nullptr); }

bool Vocabulary::stamp_expanded_name(const Symbol& symbol, std::uint64_t stamp) {
  const Symbol* local = this->symbol(symbol.spelling().substr(symbol.local_start()));
  Pair& expanded = *pairs_.intern(PairKey{local, symbol.prefix->uri}.bytes()).first;
  return std::exchange(expanded.stamp, stamp) == stamp;
}

}  // namespace taut::detail
