// Arrays that can be made 1% too small. They never crash, so only a case that reads back from the
// very end can tell.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

/// An array of the size that the statement can need, or of 99% of it if `name` is the `flaw`.
/// Outside it, a write is lost and a read gives -1.
class fixed_array {
 public:
  fixed_array(std::string_view name, std::size_t needed, std::string_view flaw)
      : cells_(name == flaw ? needed * 99 / 100 : needed) {}

  int get(int index) const { return has(index) ? cells_[static_cast<std::size_t>(index)] : -1; }

  void set(int index, int value) {
    if (has(index)) cells_[static_cast<std::size_t>(index)] = value;
  }

 private:
  bool has(int index) const { return index >= 0 && index < std::ssize(cells_); }

  std::vector<int> cells_;
};

/// Reads the whole input first and writes the whole output last, each through a `fixed_array`.
class whole_files {
 public:
  whole_files(std::size_t longest_input, std::size_t longest_output, std::string_view flaw)
      : input_("input", longest_input, flaw), output_("output", longest_output, flaw) {
    int size = 0;
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) input_.set(size++, byte);
  }

  ~whole_files() {
    for (int i = 0; i < written_ && output_.get(i) >= 0; ++i) std::putchar(output_.get(i));
  }

  /// Takes a number and the one byte after it.
  int read() {
    const bool negative = input_.get(read_) == '-';
    read_ += negative;
    int number = 0;
    for (; input_.get(read_) >= '0'; ++read_) number = 10 * number + (input_.get(read_) - '0');
    ++read_;
    return negative ? -number : number;
  }

  void print(int number) {
    for (const char byte : std::to_string(number) + '\n') output_.set(written_++, byte);
  }

 private:
  fixed_array input_;
  fixed_array output_;
  int read_ = 0;
  int written_ = 0;
};
