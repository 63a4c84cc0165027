// Replaces a file in one step, so that an error or a crash leaves either the old content or the new.
#pragma once

#include <filesystem>
#include <functional>

#include "src/write/output.hpp"

namespace taut::detail {

// Hands a file's content to its argument.
using Producer = std::function<void(const Drain&)>;

// The content goes to a new file beside the target, which is
// synced and then renamed over it. Symbolic links are followed, and the target's permissions, owner and
// extended attributes are kept as far as the process may set them. A target that is not a regular file, such
// as a pipe, is written directly. Throws std::filesystem::filesystem_error, and whatever `produce` throws.
void replace_file(const std::filesystem::path& path, const Producer& produce);

// The same, but a path such as /dev/stdout is written through its descriptor, whose file may hold other
// output.
void save_file(const std::filesystem::path& path, const Producer& produce);

}  // namespace taut::detail
