// The known kinds of disagreement between taut and a peer. docs/peers.md lists them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tests/fuzz/libxml2_outline.hpp"

namespace taut::fuzz {

enum class Peer { expat, libxml2 };

// What taut made of some bytes.
struct Reading {
  // Throws LimitError.
  explicit Reading(std::string_view bytes);

  std::string_view bytes;
  Document document;
  std::optional<std::string> outline;
  std::string_view code;
  std::string message;
  std::size_t offset = 0;
};

// What one peer made of the same bytes.
struct Comparison {
  Comparison(const Reading& reading, Peer peer, Libxml2Mode mode = {});

  bool agrees() const { return ours == theirs; }

  const Reading& reading;
  Peer peer;
  Libxml2Mode mode;
  Libxml2Refusal refusal;
  // The outlines, each absent after a refusal.
  std::optional<std::string> ours;
  std::optional<std::string> theirs;
};

struct Dispute;

struct Rule {
  // findings/NAME.xml shows the disagreement.
  std::string_view name;
  // Absent for both.
  std::optional<Peer> peer;
  bool (*settles)(const Dispute&);
};

std::span<const Rule> rules();

// Whether the two agree, or some rule other than `left_out` settles why they do not.
bool is_settled(const Comparison& comparison, const Rule* left_out = nullptr);

}  // namespace taut::fuzz
