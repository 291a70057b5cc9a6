#pragma once

namespace rankring::detail {

/// Calls a function when its scope is left, unless it has been dismissed. Unlike `catch`, this also
/// compiles without exceptions.
template <class Action>
class scope_guard {
 public:
  explicit scope_guard(Action action) noexcept : action_(action) {}
  scope_guard(const scope_guard&) = delete;
  scope_guard& operator=(const scope_guard&) = delete;
  ~scope_guard() {
    if (armed_) action_();
  }

  void dismiss() noexcept { armed_ = false; }

 private:
  Action action_;
  bool armed_ = true;
};

/// Calls `then()` after `run()`, also if that throws. Unlike the action of a guard, `then` may
/// throw.
void run_then_always(auto run, auto then) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    run();
  } catch (...) {
    then();
    throw;
  }
#else
  run();
#endif
  then();
}

}  // namespace rankring::detail
