#include "cli/io/progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <utility>

namespace rankring::cli {

using namespace std::chrono_literals;

progress::progress() : on_terminal_(::isatty(STDERR_FILENO) != 0), next_(clock::now() + 300ms) {}

bool progress::due() const noexcept { return on_terminal_ && clock::now() >= next_; }

void progress::show(std::string_view text) noexcept {
  std::fprintf(stderr, "\rrankring: %.*s\x1B[K", static_cast<int>(text.size()), text.data());
  visible_ = true;
  next_ = clock::now() + 100ms;
}

void progress::erase() noexcept {
  if (std::exchange(visible_, false)) std::fputs("\r\x1B[K", stderr);
}

}  // namespace rankring::cli
