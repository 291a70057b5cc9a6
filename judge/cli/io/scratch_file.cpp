#include "cli/io/scratch_file.hpp"

#include <unistd.h>

#include <cstddef>
#include <cstdlib>

#include "cli/io/files.hpp"

namespace rankring::cli {
namespace {

// Returns what `open` would. std::tmpfile will not do: glibc's ignores TMPDIR.
int open_nameless(const std::string& folder) {
  std::string path = folder + "/rankring-XXXXXX";
  const int opened = ::mkstemp(path.data());
  if (opened >= 0) ::unlink(path.c_str());
  return opened;
}

descriptor create(const std::string& folder, const std::string& name) {
  const int opened = open_nameless(folder);
  if (opened < 0) fail(name, "cannot create");
  return copy_of(descriptor(opened).get());
}

}  // namespace

std::string scratch_folder() {
  const char* const wanted = std::getenv("TMPDIR");
  if (wanted == nullptr || *wanted == 0) return "/tmp";
  const descriptor trial(open_nameless(wanted));
  return trial.get() >= 0 ? wanted : "/tmp";
}

scratch_file::scratch_file(const std::string& folder)
    : name_("a scratch file in " + folder), file_(create(folder, name_)) {}

void scratch_file::assign(std::string_view text) {
  write_all(rewound(), name_, text);
  if (::ftruncate(file_.get(), static_cast<off_t>(text.size())) != 0) fail(name_, "cannot write");
}

void scratch_file::append(std::string_view text) { write_all(file_.get(), name_, text); }

std::string scratch_file::content() {
  std::string text;
  char bytes[1 << 16];
  rewound();
  while (const std::size_t size = read_some(file_.get(), name_, bytes, sizeof bytes)) {
    text.append(bytes, size);
  }
  return text;
}

int scratch_file::rewound() {
  if (::lseek(file_.get(), 0, SEEK_SET) != 0) fail(name_, "cannot rewind");
  return file_.get();
}

}  // namespace rankring::cli
