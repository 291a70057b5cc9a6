// A subcommand as plain data. Only command_line.cpp knows the parser, which is slow to compile.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace rankring::cli {

inline constexpr int succeeded = 0;
inline constexpr int failed = 1;
inline constexpr int wrong_usage = 2;

/// A wrong command line.
class usage_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Stores a word of the command line, or throws `usage_error`.
using taker = std::function<void(const std::string& word)>;

struct parameter {
  enum class form { flag, option, required_word, optional_word, any_words };

  form kind;
  std::string name;        // "--seed" or "FILE"
  std::string value_name;  // of an option: "S"
  std::string summary;
  taker take;                           // a flag's gets an empty word
  std::vector<std::string> excludes{};  // names of earlier parameters
};

struct subcommand {
  std::string name;
  std::string summary;
  std::string details;  // the end of its help, printed as it is

  /// Those that were given are taken in this order, so each may rely on the ones before it.
  std::vector<parameter> parameters;

  /// Returns the exit status. If it throws, the message is printed and the status is `failed`, or
  /// `wrong_usage` for a `usage_error`.
  std::function<int()> run;

  /// If set, the words after "--" are another program's command line, and go here untouched.
  std::span<char* const>* program = nullptr;
};

}  // namespace rankring::cli
