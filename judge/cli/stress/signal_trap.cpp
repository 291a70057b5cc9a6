#include "cli/stress/signal_trap.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace rankring::cli {
namespace {

volatile std::sig_atomic_t caught = 0;
volatile std::sig_atomic_t wakeup_end = -1;

void on_signal(int signal) {
  const int saved = errno;
  if (signal != SIGCHLD) caught = signal;
  [[maybe_unused]] const ssize_t size = ::write(wakeup_end, "", 1);  // a full pipe wakes as well
  errno = saved;
}

}  // namespace

signal_trap::signal_trap() {
  caught = 0;
  wakeup_end = pipe_.write.get();
  ::fcntl(wakeup_end, F_SETFL, O_NONBLOCK);

  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigemptyset(&action.sa_mask);
  for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    struct sigaction before{};
    ::sigaction(signal, nullptr, &before);
    if (before.sa_handler == SIG_IGN && signal != SIGCHLD) continue;  // as under nohup
    replaced_.emplace_back(signal, before);
    ::sigaction(signal, &action, nullptr);
  }

  // Whoever started this program may have blocked it.
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  ::sigprocmask(SIG_UNBLOCK, &child_ended, nullptr);
}

signal_trap::~signal_trap() {
  for (const auto& [signal, before] : replaced_) ::sigaction(signal, &before, nullptr);
}

void signal_trap::check() const {
  char bytes[64];
  while (::read(wakeup(), bytes, sizeof bytes) > 0) continue;
  if (caught != 0) throw interrupted{caught};
}

}  // namespace rankring::cli
