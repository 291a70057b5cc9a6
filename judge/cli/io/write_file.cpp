#include "cli/io/write_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "cli/io/descriptor.hpp"
#include "cli/io/files.hpp"

namespace rankring::cli {
namespace {

void fill(descriptor& file, const std::string& name, std::string_view text) {
  write_all(file.get(), name, text);
  if (!file.close()) fail(name, "cannot write");
}

// A file under the first free name of a series. It is removed again unless it is kept.
class draft {
 public:
  draft(const std::string& stem, const std::string& extension, mode_t mode)
      : file_(create(stem, extension, mode)) {}
  draft(const draft&) = delete;
  draft& operator=(const draft&) = delete;
  ~draft() {
    if (error_ == 0 && !kept_) ::unlink(path_.c_str());
  }

  /// Why it could not be created, or 0.
  int error() const noexcept { return error_; }
  const std::string& path() const noexcept { return path_; }
  descriptor& file() noexcept { return file_; }
  void keep() noexcept { kept_ = true; }

 private:
  int create(const std::string& stem, const std::string& extension, mode_t mode) {
    for (int number = 1;; ++number) {
      path_ = stem;
      path_.append(number == 1 ? "" : "-" + std::to_string(number)).append(extension);
      const int opened = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
      error_ = opened < 0 ? errno : 0;
      if (error_ != EEXIST) return opened;
    }
  }

  std::string path_;
  int error_ = 0;
  bool kept_ = false;
  descriptor file_;
};

// Writes a draft and renames it. Returns false, with nothing changed, where that is not the same
// as writing to `path`: for a link, a device or a read-only file, in a read-only folder, or if the
// owner would change.
bool replace(const std::string& path, std::string_view text) {
  struct stat old{};
  const bool exists = ::lstat(path.c_str(), &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || old.st_nlink > 1 || ::access(path.c_str(), W_OK) != 0)) {
    return false;
  }
  draft next(std::filesystem::path(path).replace_filename(".rankring"), ".part",
             exists ? 0600 : 0666);
  if (next.error() == EACCES || next.error() == ENAMETOOLONG) return false;
  if (next.error() != 0) fail(path, "cannot write", next.error());
  if (exists && (::fchown(next.file().get(), old.st_uid, old.st_gid) != 0 ||
                 ::fchmod(next.file().get(), old.st_mode & 07777) != 0)) {
    return false;
  }
  fill(next.file(), path, text);
  if (std::rename(next.path().c_str(), path.c_str()) != 0) fail(path, "cannot write");
  next.keep();
  return true;
}

}  // namespace

void write_file(const std::string& path, std::string_view text) {
  if (replace(path, text)) return;
  const int opened = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (opened < 0) fail(path, "cannot write");
  descriptor file(opened);
  fill(file, path, text);
}

std::string write_new_file(const std::string& stem, const std::string& extension,
                           std::string_view text) {
  draft next(stem, extension, 0666);
  if (next.error() != 0) fail(next.path(), "cannot write", next.error());
  fill(next.file(), next.path(), text);
  next.keep();
  return next.path();
}

bool would_overwrite(const std::string& path, const std::string& input) {
  struct stat written{};
  struct stat read{};
  return ::stat(path.c_str(), &written) == 0 &&
         (input == "-" ? ::fstat(STDIN_FILENO, &read) : ::stat(input.c_str(), &read)) == 0 &&
         is_same_regular_file(written, read);
}

}  // namespace rankring::cli
