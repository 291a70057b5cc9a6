// The subcommands, and what the command line gives each of them. Only main.cpp knows the parser,
// which is slow to compile.
//
// One that throws has its message printed. The exit status is then `wrong_usage` for a
// `usage_error`, and otherwise `failed`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "problems/cases/problem_tools.hpp"

namespace rankring::cli {

inline constexpr int succeeded = 0;
inline constexpr int failed = 1;
inline constexpr int wrong_usage = 2;

/// A wrong command line.
class usage_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using judge::problem_tools;

struct check_options {
  std::vector<std::string> paths;
  bool kattis = false;
};

struct generate_options {
  std::optional<std::int64_t> n;
  std::optional<std::int64_t> m;
  std::uint64_t seed = 1;
  std::string family = "random";
  bool plain = false;
  std::string folder;
  bool short_names = false;
};

struct stress_options {
  std::span<char* const> command;
  std::string input;
  std::int64_t min_n = 1;
  std::optional<std::int64_t> max_n;
  std::optional<std::int64_t> max_m;
  std::string family;  // empty for all
  std::uint64_t seed = 1;
  bool keep_going = false;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  double shrink_limit = 30;
  std::string save;
};

struct explain_options {
  std::string path = "-";
  bool plain = false;
  std::string html;
  std::string theirs;
  std::optional<std::int64_t> from;
  std::optional<std::int64_t> to;
};

void solve_ranking(const std::string& path, bool plain);
void solve_ring(const std::string& path);
void mask(const std::string& path);
void unmask(const std::string& path);
void submission(const std::string& what, bool simple);
void generate(const problem_tools& problem, const generate_options& given);
void explain(const problem_tools& problem, const explain_options& given);

/// These two return the exit status.
int check(const problem_tools& problem, const check_options& given);
int stress(const problem_tools& problem, const stress_options& given);

}  // namespace rankring::cli
