// Verdict and tree agree with Expat's and with libxml2's, except where a rule in peer_rules.cpp shows from a
// specification that the peer is wrong or that the choice is open.
#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <iostream>
#include <sstream>

#include "taut/error.hpp"
#include "tests/fuzz/generator.hpp"
#include "tests/fuzz/peer_rules.hpp"

namespace taut::fuzz {
namespace {

constexpr Peer peers[] = {Peer::expat, Peer::libxml2};

std::string name_of(Peer peer) { return peer == Peer::expat ? "Expat" : "libxml2"; }

std::string describe(const Comparison& comparison) {
  const std::string peer = name_of(comparison.peer);
  if (!comparison.ours) return peer + " accepts, and taut says: " + comparison.reading.message;
  if (!comparison.theirs) return peer + " refuses with code " + std::to_string(comparison.refusal.code);
  return peer + " has another tree\n" + conformance::first_difference(*comparison.ours, *comparison.theirs);
}

// libxml2 lets iconv run out of room inside a sequence of several characters, after which glibc's converters
// for these encodings give wrong or endless text.
bool may_derail_libxml2(std::string_view input) {
  const auto same_letter = [](unsigned char byte, char upper) { return std::toupper(byte) == upper; };
  return std::ranges::any_of(
      std::array<std::string_view, 3>{"JISX0213", "2022-JP-3", "TSCII"},
      [&](std::string_view label) { return !std::ranges::search(input, label, same_letter).empty(); });
}

void require_rule_is_needed(const Rule& rule) {
  const std::string name = std::string(rule.name) + ".xml";
  std::ostringstream bytes;
  bytes << std::ifstream(TAUT_FINDINGS "/" + name, std::ios::binary).rdbuf();
  const Reading reading(bytes.view());
  for (const Peer peer : peers) {
    if (rule.peer.value_or(peer) != peer) continue;
    const Comparison comparison(reading, peer);
    require(is_settled(comparison) && !is_settled(comparison, &rule),
            name + " shows a disagreement with " + name_of(peer) + " that only its rule settles");
  }
}

}  // namespace

std::string make_input(Dice& dice) { return generate_bytes(dice); }

void check(std::string_view input, Dice& /*dice*/) {
  try {
    const Reading reading(input);
    for (const Peer peer : peers) {
      if (peer == Peer::libxml2 && may_derail_libxml2(input)) continue;
      const Comparison comparison(reading, peer);
      if (is_settled(comparison)) continue;
      require(false, "a rule settles that " + describe(comparison));
    }
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): there is no verdict to compare.
  }
}

}  // namespace taut::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  for (const taut::fuzz::Rule& rule : taut::fuzz::rules()) taut::fuzz::require_rule_is_needed(rule);
  return 0;
}
