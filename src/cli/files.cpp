#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace rankring::cli {
namespace {

[[noreturn]] void fail(const std::string& name, const char* attempt) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), name + ": " + attempt);
}

}  // namespace

input_file::input_file(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail(name_, "cannot open");
}

input_file::~input_file() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

std::optional<std::uint64_t> input_file::size() const noexcept {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::size_t input_file::read(char* into, std::size_t room) {
  for (;;) {
    const ssize_t size = ::read(descriptor_, into, room);
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR) fail(name_, "cannot read");
  }
}

void write_output(std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = ::write(STDOUT_FILENO, text.data(), text.size());
    if (size < 0 && errno != EINTR) fail("<stdout>", "cannot write");
    if (size > 0) text.remove_prefix(static_cast<std::size_t>(size));
  }
}

void report(std::string_view message) noexcept {
  std::fputs("rankring: ", stderr);
  for (const char character : message) {
    const auto byte = static_cast<unsigned char>(character);
    std::fprintf(stderr, std::iscntrl(byte) != 0 ? "\\x%02X" : "%c", byte);
  }
  std::fputc('\n', stderr);
}

}  // namespace rankring::cli
