// The program's exit statuses.
#pragma once

#include <initializer_list>

namespace taut::cli {

enum class Status { success = 0, malformed = 1, usage_or_io = 2, limit = 3, no_match = 4 };

// The status of a run in which both happened.
inline Status worse(Status first, Status second) {
  for (const Status status : {Status::usage_or_io, Status::malformed, Status::limit, Status::no_match}) {
    if (first == status || second == status) return status;
  }
  return Status::success;
}

}  // namespace taut::cli
