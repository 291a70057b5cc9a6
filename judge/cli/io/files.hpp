// Files and standard streams. A failure throws an error that names the file and the cause.
#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rankring::cli {

/// Throws the `std::system_error` "NAME: ATTEMPT: cause".
[[noreturn]] void fail(const std::string& name, const char* attempt, int cause = errno);

/// `read` and `write` on the descriptor of the file `name`, which wait even if it is non-blocking.
std::size_t read_some(int file, const std::string& name, char* into, std::size_t capacity);
void write_all(int file, const std::string& name, std::string_view text);

bool is_same_regular_file(const struct stat& one, const struct stat& other) noexcept;

/// A file to read, or standard input if the path is "-". It must not be standard output as well.
class input_file {
 public:
  explicit input_file(const std::string& path);
  input_file(const input_file&) = delete;
  input_file& operator=(const input_file&) = delete;
  ~input_file();

  /// What messages call it.
  const std::string& name() const noexcept { return name_; }

  /// The size of a regular file.
  std::optional<std::uint64_t> size() const noexcept;

  /// Returns as soon as any bytes are there, and 0 at the end.
  std::size_t read(char* into, std::size_t capacity);

 private:
  std::string name_;
  int descriptor_;
};

/// Writes all of `text` to standard output, unbuffered.
void write_output(std::string_view text);

/// The text with each control byte written as in "\x1B", so that it cannot upset a terminal.
std::string escaped(std::string_view text);

/// Writes "rankring: MESSAGE" to standard error as one line, with control bytes escaped.
void report(std::string_view message) noexcept;

}  // namespace rankring::cli
