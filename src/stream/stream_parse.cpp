// Sets up a streaming parse and renews its names.
#include "src/stream/stream_parse.hpp"

#include <utility>

namespace taut::detail {
namespace {

// Real records can be a hundred times shorter than the declarations that they inherit.
constexpr std::uint64_t repeated_per_input = 256;

}  // namespace

StreamParse::StreamParse(ByteSource& bytes, const ParseOptions& options, Goal::Kind goal)
    : memory_(options.memory),
      repeated_(LimitKind::max_repeated, options.limits.max_repeated, repeated_per_input),
      decoder_(bytes, options),
      buffer_(memory_),
      window_(decoder_, buffer_, Window::Mode::slide),
      names_(make_owned<Names>(memory_, memory_)),
      workspace_(memory_, {.learns_warily = true}),
      parser_(window_, names_->table, workspace_, options, {.kind = goal}) {}

Owned<StreamParse::Names> StreamParse::forget_names() {
  Owned<Names> fresh = make_owned<Names>(memory_, memory_);
  parser_.forget_names(fresh->table);
  return std::exchange(names_, std::move(fresh));
}

}  // namespace taut::detail
