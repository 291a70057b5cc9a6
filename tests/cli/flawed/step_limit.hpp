#pragma once

#include <cstdio>
#include <cstdlib>

/// Stands in for a time limit, whatever the machine's speed. If the program has a second argument,
/// there is no limit, and the steps are printed to standard error at the end.
class step_limit {
 public:
  step_limit(int argc, long long most) : only_counts_(argc > 2), most_(most) {}
  step_limit(const step_limit&) = delete;
  step_limit& operator=(const step_limit&) = delete;

  ~step_limit() {
    if (only_counts_) std::fprintf(stderr, "%lld\n", taken_);
  }

  void take(long long steps) {
    taken_ += steps;
    if (taken_ > most_ && !only_counts_) std::abort();
  }

 private:
  bool only_counts_;
  long long most_;
  long long taken_ = 0;
};
