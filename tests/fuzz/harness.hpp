// What every fuzz target defines, and what it may use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "taut/document.hpp"
#include "taut/options.hpp"

namespace taut::fuzz {

// Choices that a seed fixes on every system.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) { engine_.discard(2); }

  std::size_t below(std::size_t count) { return (engine_() >> 4) % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  // From 1 to `most`, with small values likelier.
  std::size_t size(std::size_t most) { return 1 + below(1 + below(most)); }
  auto pick(const auto& choices) { return std::data(choices)[below(std::size(choices))]; }
  std::string_view pick(std::initializer_list<std::string_view> choices) { return pick<>(choices); }

 private:
  std::minstd_rand engine_;
};

// Stands between the parts of an input, such as an expression and its document. XML cannot hold it.
inline constexpr std::string_view separator = "\f\f";

// The target's check of one input. The dice are seeded from the input, so that a finding can be replayed.
void check(std::string_view input, Dice& dice);
// The target's way to make an input from nothing.
std::string make_input(Dice& dice);

std::vector<std::string_view> parts_of(std::string_view input);

// Expansion is kept short, since the default limits allow a second of it under the sanitizers.
ParseOptions bounded_options();
// Sometimes with a limit that the input may reach, or with the DTD turned off.
ParseOptions random_options(Dice& dice);

// Holds nothing if the bytes are refused.
Document try_load(std::string_view bytes, const ParseOptions& options = bounded_options());
// Absent unless the text is UTF-8.
std::optional<std::u16string> try_utf16(std::string_view text);
// `top` and all beneath it in document order, template contents too.
std::vector<Node> nodes_of(Node top);

// Each ends the process, and libFuzzer then saves the input.
void require(bool holds, std::string_view claim);
void require_same(std::string_view found, std::string_view expected, std::string_view claim);

}  // namespace taut::fuzz
