// Splitting names, binding prefixes and giving out ids.
#include "src/parse/vocabulary.hpp"

#include <utility>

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
  if (!dtd.changes_tags()) return;
  dtd_ = &dtd;
  symbols_.for_each([&](Symbol& symbol) {
    symbol.attribute_list = dtd.attribute_list(symbol.spelling());
    symbol.settled_element = 0;
  });
}

void Vocabulary::clear() {
  arena_.clear();
  symbols_.forget();
  prefixes_.forget();
  uris_.forget();
  pairs_.forget();
  default_prefix_ = {};
  bindings_.clear();
  confirmed_ = all_confirmed;
}

Symbol& Vocabulary::symbol(std::string_view name) {
  const std::size_t colon = context_.pulse->find(name, ':');
  return symbol(name, colon == std::string_view::npos ? 0 : colon);
}

void Vocabulary::describe(Symbol& symbol, std::size_t prefix_length) {
  const std::string_view name = symbol.spelling();
  if (dtd_ != nullptr) symbol.attribute_list = dtd_->attribute_list(name);
  if (prefix_length == 0) {
    if (name == "xmlns") symbol.declares = &default_prefix_;
    return;
  }
  symbol.prefix = &prefix(name.substr(0, prefix_length));
  if (symbol.prefix->spelling() == "xmlns") symbol.declares = &prefix(name.substr(prefix_length + 1));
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
  if (confirmed_ < bindings_.size() && bindings_[confirmed_].prefix == &prefix &&
      bindings_[confirmed_].uri == uri) {
    ++confirmed_;
    return;
  }
  end_root_declarations();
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
    context_.pulse->spend(1);
    symbol->is_dependent = false;
    symbol->settled_element = 0;
    if (symbol->prefix != nullptr) symbol->settled_attribute = 0;
  }
}

NameId Vocabulary::id_in_namespace(Symbol& symbol, Uri& uri) {
  NameId& id = symbol.first_uri == nullptr ? symbol.first_uri_id : pair(symbol, uri).id;
  if (id != 0) return id;
  if (uri.id == 0) uri.id = names_->append_uri(uri.spelling(), context_.pulse);
  id = names_->append(symbol.spelling(), symbol.local_start(), uri.id, context_.pulse);
  if (symbol.first_uri == nullptr) symbol.first_uri = &uri;
  return id;
}

Vocabulary::Pair& Vocabulary::pair(const Symbol& symbol, const Uri& uri) {
  return *pairs_.intern(PairKey{&symbol, &uri}.bytes()).first;
}

NameId Vocabulary::whole_name_id(std::string_view name) { return id(symbol(name), nullptr); }

bool Vocabulary::stamp_expanded_name(const Symbol& symbol, std::uint64_t stamp) {
  const Symbol& local = this->symbol(symbol.spelling().substr(symbol.local_start()));
  return std::exchange(pair(local, *symbol.prefix->uri).stamp, stamp) == stamp;
}

}  // namespace taut::detail
