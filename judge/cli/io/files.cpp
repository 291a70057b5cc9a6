#include "cli/io/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace rankring::cli {
namespace {

// Whether a call that has just failed is worth another try. Whoever started this program may have
// made a stream non-blocking; that is waited for here.
bool can_retry(int file, short event) noexcept {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{file, event, 0};
  ::poll(&wanted, 1, -1);
  return true;
}

bool try_to_write(int file, std::string_view text) noexcept {
  while (!text.empty()) {
    const ssize_t size = ::write(file, text.data(), text.size());
    if (size < 0 && !can_retry(file, POLLOUT)) return false;
    if (size > 0) text.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

// Opens a file to read, unless what this program prints would go into it.
int open_input(const std::string& path, const std::string& name) {
  struct stat read{};
  struct stat written{};
  if ((path == "-" ? ::fstat(STDIN_FILENO, &read) : ::stat(path.c_str(), &read)) == 0 &&
      ::fstat(STDOUT_FILENO, &written) == 0 && is_same_regular_file(read, written)) {
    throw std::runtime_error(name + ": the input is also the output");
  }
  const int file = path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail(name, "cannot open");
  return file;
}

// It does not allocate, so that a lack of memory can be reported.
std::array<char, 5> escape(char character) noexcept {
  const auto byte = static_cast<unsigned char>(character);
  std::array<char, 5> text{character};
  if (std::iscntrl(byte) != 0) std::snprintf(text.data(), text.size(), "\\x%02X", byte);
  return text;
}

}  // namespace

void fail(const std::string& name, const char* attempt, int cause) {
  throw std::system_error(cause, std::generic_category(), name + ": " + attempt);
}

std::size_t read_some(int file, const std::string& name, char* into, std::size_t capacity) {
  for (;;) {
    const ssize_t size = ::read(file, into, capacity);
    if (size >= 0) return static_cast<std::size_t>(size);
    if (!can_retry(file, POLLIN)) fail(name, "cannot read");
  }
}

void write_all(int file, const std::string& name, std::string_view text) {
  if (!try_to_write(file, text)) fail(name, "cannot write");
}

bool is_same_regular_file(const struct stat& one, const struct stat& other) noexcept {
  return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

input_file::input_file(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path), descriptor_(open_input(path, name_)) {}

input_file::~input_file() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

std::optional<std::uint64_t> input_file::size() const noexcept {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::size_t input_file::read(char* into, std::size_t capacity) {
  return read_some(descriptor_, name_, into, capacity);
}

void write_output(std::string_view text) { write_all(STDOUT_FILENO, "<stdout>", text); }

std::string escaped(std::string_view text) {
  std::string result;
  for (const char character : text) result += escape(character).data();
  return result;
}

void report(std::string_view message) noexcept {
  // In one write if it fits, so that programs with one log do not mix their lines.
  std::array<char, 4096> line{};
  std::size_t used = 0;
  const auto put = [&](std::string_view text) {
    if (used + text.size() > line.size())
      try_to_write(STDERR_FILENO, {line.data(), std::exchange(used, 0)});
    used += text.copy(line.data() + used, text.size());
  };
  put("rankring: ");
  for (const char character : message) put(escape(character).data());
  put("\n");
  try_to_write(STDERR_FILENO, {line.data(), used});
}

}  // namespace rankring::cli
