// Counts all the work of the library on this thread, also what it does not account for itself.
#pragma once

#include <cstdint>
#include <stop_token>

namespace taut::test {

// One for each basic block, and for each 2 bytes that the C library went over.
std::uint64_t work_done();

// A moment at which work can be stopped: a poll of a stop token, or a return to the caller.
void note_chance_to_stop();
// The most work between two of those.
std::uint64_t longest_wait();

// Polls on this thread so far. `source` must last until it is asked to stop, just before that poll.
std::uint64_t polls_made();
void stop_at_poll(std::uint64_t poll, const std::stop_source& source);

}  // namespace taut::test
