// The names met in tags, the namespace bindings in scope, and the ids that the two give together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/dtd/dtd.hpp"
#include "src/support/arena.hpp"
#include "src/support/array.hpp"
#include "src/support/intern_table.hpp"
#include "src/tree/name_table.hpp"

namespace taut::detail {

struct Symbol;
struct Prefix;

struct Uri : Interned<Uri> {
  // 0 until a name uses it.
  UriId id = 0;
  // Attributes that all reach this URI through one prefix cannot share an expanded name unless they are
  // spelled alike. This is that prefix.
  const Prefix* usual_prefix = nullptr;
};

struct Prefix : Interned<Prefix> {
  // Null if unbound.
  Uri* uri = nullptr;
  // The symbols whose settled ids rest on `uri`.
  Symbol* dependents = nullptr;
};

// A name as it is spelled.
struct Symbol : Interned<Symbol> {
  bool has_id() const { return (plain_id | first_uri_id) != 0; }
  std::size_t local_start() const { return prefix == nullptr ? 0 : prefix->size + 1; }

  // Not 0 while the name, as an element's or an attribute's, has this id and needs no further work.
  NameId settled_element = 0;
  NameId settled_attribute = 0;
  // Its ids in no namespace and in `first_uri`, or 0.
  NameId plain_id = 0;
  NameId first_uri_id = 0;
  bool is_dependent = false;
  // The last tag that had it as an attribute.
  std::uint64_t stamp = 0;
  const Uri* first_uri = nullptr;
  Prefix* prefix = nullptr;
  // The prefix that an attribute of this name declares.
  Prefix* declares = nullptr;
  Symbol* next_dependent = nullptr;
  const AttributeList* attribute_list = nullptr;
};

class Vocabulary {
 public:
  struct Binding {
    Prefix* prefix;
    Uri* uri;
    Uri* shadowed;
  };

  Vocabulary(Memory memory, const Hasher& hasher);

  // Ids go to `names`. `pulse` is polled until the next call.
  void attach(NameTable& names, Pulse& pulse);
  // Only a DTD that changes start tags is used. The vocabulary then cannot serve another parse.
  void use_dtd(const Dtd& dtd);
  bool rests_on_dtd() const { return dtd_ != nullptr; }
  // Drops every symbol, binding and id.
  void clear();
  std::size_t footprint() const { return arena_.footprint(); }

  // The name must be a QName.
  [[gnu::always_inline]] Symbol& symbol(std::string_view name, std::size_t prefix_length) {
    const auto [symbol, is_new] = symbols_.intern(name);
    if (is_new && (prefix_length != 0 || dtd_ != nullptr || name == "xmlns"))
      describe(*symbol, prefix_length);
    return *symbol;
  }
  Symbol& symbol(std::string_view name);
  Prefix& prefix(std::string_view spelling);
  // Null for the empty URI.
  Uri* uri(std::string_view spelling);
  Prefix& default_prefix() { return default_prefix_; }
  // The namespace of declarations, which nothing can bind. Only its id is set.
  Uri& xmlns_uri() { return xmlns_uri_; }

  void bind(Prefix& prefix, Uri* uri);
  const Array<Binding>& bindings() const { return bindings_; }
  // Undoes all but the first `count` bindings.
  void unbind(std::size_t count);
  // The bindings in force are left over from the last document's root. They stay for as long as `bind`
  // repeats them in order, so that the names that rest on them stay settled.
  void begin_root() { confirmed_ = 0; }
  void end_root_declarations() {
    if (confirmed_ != all_confirmed) unbind(std::exchange(confirmed_, all_confirmed));
  }

  NameId id(Symbol& symbol, Uri* uri) {
    if (uri != nullptr) return uri == symbol.first_uri ? symbol.first_uri_id : id_in_namespace(symbol, *uri);
    if (symbol.plain_id == 0)
      symbol.plain_id = names_->append(symbol.spelling(), 0, NameTable::no_uri, context_.pulse);
    return symbol.plain_id;
  }
  // For targets and the doctype's name, which are not split at a colon.
  NameId whole_name_id(std::string_view name);
  // Makes the next change of `prefix` unsettle `symbol`.
  static void depend(Symbol& symbol, Prefix& prefix) {
    if (!std::exchange(symbol.is_dependent, true))
      symbol.next_dependent = std::exchange(prefix.dependents, &symbol);
  }

  // Stamps the expanded name of a prefixed attribute, and tells whether it had that stamp already.
  bool stamp_expanded_name(const Symbol& symbol, std::uint64_t stamp);

  // Each attempt at a tag takes a new one.
  std::uint64_t last_stamp = 0;

 private:
  struct Pair : Interned<Pair> {
    NameId id = 0;
    std::uint64_t stamp = 0;
  };

  void describe(Symbol& symbol, std::size_t prefix_length);
  NameId id_in_namespace(Symbol& symbol, Uri& uri);
  Pair& pair(const Symbol& symbol, const Uri& uri);
  void set_uri(Prefix& prefix, Uri* uri);

  Arena arena_;
  InternContext context_;
  InternTable<Symbol, 64> symbols_;
  InternTable<Prefix> prefixes_;
  InternTable<Uri> uris_;
  // By symbol and URI: ids beyond a symbol's first, and the stamps of expanded names.
  InternTable<Pair> pairs_;
  Prefix default_prefix_;
  Uri xmlns_uri_{{}, NameTable::xmlns_uri};
  SmallArray<Binding, 16> bindings_;
  static constexpr std::size_t all_confirmed = SIZE_MAX;
  std::size_t confirmed_ = all_confirmed;
  NameTable* names_ = nullptr;
  const Dtd* dtd_ = nullptr;
  alignas(Arena::alignment) char first_block_[6144];
};

}  // namespace taut::detail
