#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace rankring::cli {

/// Returns the result of a system call, or throws if it is negative.
inline int checked(int result, const char* attempt) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), attempt);
  return result;
}

/// Owns a file descriptor, and keeps programs that are started from inheriting it.
class descriptor {
 public:
  explicit descriptor(int number) noexcept : number_(number) {
    ::fcntl(number_, F_SETFD, FD_CLOEXEC);
  }
  descriptor(const descriptor&) = delete;
  descriptor& operator=(const descriptor&) = delete;
  ~descriptor() { close(); }

  /// Negative once closed, which makes `poll` pass it over.
  int get() const noexcept { return number_; }

  /// Returns false if the system reports an error, which may be that of an earlier write.
  bool close() noexcept { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

/// A copy that cannot be mistaken for a standard stream, even if one of those is closed.
inline descriptor copy_of(int number) {
  return descriptor(checked(::fcntl(number, F_DUPFD, STDERR_FILENO + 1), "cannot open a file"));
}

struct pipe_ends {
  descriptor read;
  descriptor write;
};

/// A pipe whose reads never block.
inline pipe_ends make_pipe() {
  int ends[2];
  checked(::pipe(ends), "cannot make a pipe");
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
  const pipe_ends made{descriptor(ends[0]), descriptor(ends[1])};
  return {copy_of(made.read.get()), copy_of(made.write.get())};
}

}  // namespace rankring::cli
