#include "cli/io/scratch_file.hpp"

#include <unistd.h>

#include <cstddef>
#include <cstdio>
#include <memory>

#include "cli/io/files.hpp"

namespace rankring::cli {
namespace {

constexpr const char* name = "<temporary>";

descriptor open_nameless() {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::tmpfile());
  if (!file) fail(name, "cannot open");
  return copy_of(::fileno(file.get()));
}

}  // namespace

scratch_file::scratch_file() : file_(open_nameless()) {}

void scratch_file::assign(std::string_view text) {
  write_all(rewound(), name, text);
  if (::ftruncate(file_.get(), static_cast<off_t>(text.size())) != 0) fail(name, "cannot write");
}

void scratch_file::append(std::string_view text) { write_all(file_.get(), name, text); }

std::string scratch_file::content() {
  std::string text;
  char bytes[1 << 16];
  rewound();
  while (const std::size_t size = read_some(file_.get(), name, bytes, sizeof bytes)) {
    text.append(bytes, size);
  }
  return text;
}

int scratch_file::rewound() {
  if (::lseek(file_.get(), 0, SEEK_SET) != 0) fail(name, "cannot rewind");
  return file_.get();
}

}  // namespace rankring::cli
