// Atomic replacement with POSIX calls.
#include "src/write/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <cstring>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#include "taut/number.hpp"

namespace taut::detail {
namespace {

namespace fs = std::filesystem;

constexpr mode_t permission_bits = 07777;

[[noreturn]] void fail(const fs::path& path) {
  const std::error_code error(errno, std::generic_category());
  throw fs::filesystem_error("cannot write the file", path, error);
}

// The target of the last link need not exist.
fs::path follow_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

// The number of the process's own descriptor that a path such as /dev/stdout names.
std::optional<int> descriptor_named(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links; ++links) {
    const std::optional<int> number = to_number<int>(path.filename().native());
    if (number && fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return number;
    if (!fs::is_symlink(path, ignored)) break;
    path = path.parent_path() / fs::read_symlink(path);
  }
  return std::nullopt;
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags, mode_t mode = 0)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
  explicit Descriptor(int original) : number_(::fcntl(original, F_DUPFD_CLOEXEC, 0)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close();
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  bool close() { return ::close(std::exchange(number_, -1)) == 0; }

  bool write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::write(number_, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return false;
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
  }

 private:
  int number_;
};

// Whether a call only lacked the right or the support, which must not keep a file from being saved.
bool did_what_it_could(ssize_t result) {
  return result >= 0 || errno == EPERM || errno == EACCES || errno == ENOTSUP || errno == ENOSYS ||
         errno == EINVAL || errno == ENODATA;
}

// Access control lists are extended attributes too.
bool copy_extended_attributes([[maybe_unused]] const fs::path& from, [[maybe_unused]] const Descriptor& to) {
#ifdef __linux__
  // A list inherited from the folder could grant more than the old file did.
  if (!did_what_it_could(::fremovexattr(to.number(), "system.posix_acl_access"))) return false;
  const auto names = std::make_unique_for_overwrite<char[]>(XATTR_LIST_MAX + XATTR_SIZE_MAX);
  char* const value = names.get() + XATTR_LIST_MAX;
  const ssize_t length = ::listxattr(from.c_str(), names.get(), XATTR_LIST_MAX);
  if (length < 0) return did_what_it_could(length);
  for (const char* name = names.get(); name < names.get() + length; name += std::strlen(name) + 1) {
    ssize_t result = ::getxattr(from.c_str(), name, value, XATTR_SIZE_MAX);
    if (result >= 0) result = ::fsetxattr(to.number(), name, value, static_cast<std::size_t>(result), 0);
    if (!did_what_it_could(result)) return false;
  }
#endif
  return true;
}

bool copy_access(const fs::path& from, const struct stat& status, const Descriptor& to) {
  // Only a privileged process can give a file away, but a member can keep the group.
  int result = ::fchown(to.number(), status.st_uid, status.st_gid);
  if (result != 0 && did_what_it_could(result))
    result = ::fchown(to.number(), static_cast<uid_t>(-1), status.st_gid);
  if (!did_what_it_could(result) || !copy_extended_attributes(from, to)) return false;
  // File systems without permissions, such as FAT, refuse the call but give every file the same mode.
  struct stat now{};
  if (::fstat(to.number(), &now) == 0 && now.st_mode == status.st_mode) return true;
  return ::fchmod(to.number(), status.st_mode & permission_bits) == 0;
}

fs::path temporary_name() {
  std::random_device random;
  return ".taut-" + std::to_string(std::uniform_int_distribution<std::uint64_t>()(random)) + ".tmp";
}

void fill(const Descriptor& file, const fs::path& path, const Producer& produce) {
  produce([&](std::string_view bytes) {
    if (!file.write(bytes)) fail(path);
  });
}

void write_directly(Descriptor file, const fs::path& path, const Producer& produce) {
  if (!file.is_open()) fail(path);
  fill(file, path, produce);
  if (!file.close()) fail(path);
}

}  // namespace

void save_file(const fs::path& path, const Producer& produce) {
  if (const std::optional<int> number = descriptor_named(path)) {
    write_directly(Descriptor(*number), path, produce);
  } else {
    replace_file(path, produce);
  }
}

void replace_file(const fs::path& path, const Producer& produce) {
  const auto require = [&](bool succeeded) {
    if (!succeeded) fail(path);
  };
  struct stat status{};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  require(exists || errno == ENOENT);
  if (exists && !S_ISREG(status.st_mode)) {
    write_directly(Descriptor(path, O_WRONLY), path, produce);
    return;
  }
  // Renaming needs no right to the file itself, and would get round its being read-only.
  require(!exists || ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0);

  const fs::path target = follow_links(path);
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  const fs::path temporary = folder / temporary_name();
  Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
  require(file.is_open());
  try {
    fill(file, path, produce);
    require(!exists || copy_access(target, status, file));
    require(::fsync(file.number()) == 0 && file.close());
    require(::rename(temporary.c_str(), target.c_str()) == 0);
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
  // The file is replaced by now, so a folder that cannot be synced is no reason to report a failure.
  const Descriptor parent(folder, O_RDONLY | O_DIRECTORY);
  if (parent.is_open()) ::fsync(parent.number());
}

}  // namespace taut::detail
