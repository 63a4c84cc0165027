// Parses a whole input into a new store. A fragment's nodes go under its document node.
#pragma once

#include <string>
#include <string_view>

#include "src/input/byte_source.hpp"
#include "src/parse/parser.hpp"
#include "src/support/position.hpp"
#include "src/tree/store.hpp"
#include "taut/options.hpp"

namespace taut::detail {

// `source` gives UTF-8.
Store::Owner build(ByteSource& source, Workspace& workspace, const ParseOptions& options,
                   const Goal& goal = {}, Units units = Units::bytes);

Store::Owner build(std::string_view text, Workspace& workspace, const ParseOptions& options,
                   const Goal& goal = {});
Store::Owner build(std::string&& text, Workspace& workspace, const ParseOptions& options,
                   const Goal& goal = {});
Store::Owner build(std::u16string_view text, Workspace& workspace, const ParseOptions& options,
                   const Goal& goal = {});

// The same with a workspace of its own.
template <class Text>
Store::Owner build(Text&& text, const ParseOptions& options, const Goal& goal = {}) {
  Workspace workspace(Memory(options.memory), {.learns_warily = true});
  return build(std::forward<Text>(text), workspace, options, goal);
}

}  // namespace taut::detail
