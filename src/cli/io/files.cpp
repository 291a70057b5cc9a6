#include "cli/io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/io/descriptor.hpp"

namespace rankring::cli {
namespace {

[[noreturn]] void fail(const std::string& name, const char* attempt) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), name + ": " + attempt);
}

void write_all(int file, const std::string& name, std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = ::write(file, text.data(), text.size());
    if (size < 0 && errno != EINTR) fail(name, "cannot write");
    if (size > 0) text.remove_prefix(static_cast<std::size_t>(size));
  }
}

void overwrite(const std::string& path, const std::string& name, std::string_view text) {
  const int opened = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (opened < 0) fail(name, "cannot write");
  descriptor file(opened);
  write_all(file.get(), name, text);
  if (!file.close()) fail(name, "cannot write");
}

// It does not allocate, so that a lack of memory can be reported.
std::array<char, 5> escape(char character) noexcept {
  const auto byte = static_cast<unsigned char>(character);
  std::array<char, 5> text{character};
  if (std::iscntrl(byte) != 0) std::snprintf(text.data(), text.size(), "\\x%02X", byte);
  return text;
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

void write_output(std::string_view text) { write_all(STDOUT_FILENO, "<stdout>", text); }

void write_file(const std::string& path, std::string_view text) {
  // Renaming would replace a link or a device, where the caller means to write through it.
  struct stat status{};
  if (::lstat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    return overwrite(path, path, text);
  }
  const std::string draft = path + "." + std::to_string(::getpid()) + ".part";
  try {
    overwrite(draft, path, text);
    if (std::rename(draft.c_str(), path.c_str()) != 0) fail(path, "cannot write");
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char character : text) result += escape(character).data();
  return result;
}

void report(std::string_view message) noexcept {
  std::fputs("rankring: ", stderr);
  for (const char character : message) std::fputs(escape(character).data(), stderr);
  std::fputc('\n', stderr);
}

}  // namespace rankring::cli
