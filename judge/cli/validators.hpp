// What the values of options may be.
#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace rankring::cli {

inline std::optional<std::uint64_t> decimal(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Also takes 1e8 and 2.5e4. It shifts digits, where a double would round the counts above 2^53.
inline std::optional<std::uint64_t> scientific(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos) return decimal(text);
  std::string digits(text.substr(0, mark));
  std::size_t decimals = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    decimals = digits.erase(point, 1).size() - point;
  }
  for (; decimals > 0 && digits.size() > 1 && digits.ends_with('0'); --decimals) digits.pop_back();
  const auto exponent = decimal(text.substr(mark + 1));
  if (!decimal(digits) || !exponent || *exponent < decimals || *exponent > 20) return std::nullopt;
  return decimal(digits.append(*exponent - decimals, '0'));
}

/// Runs a function that may rewrite a word, and returns what is wrong with it, if anything.
inline CLI::Validator validator(std::function<std::string(std::string&)> fault_of) {
  return {std::move(fault_of), ""};
}

/// Rewrites a whole number in plain digits, since CLI11 would read 010 as octal.
inline std::string rewrite_count(std::string& word, std::uint64_t low, std::uint64_t high) {
  const std::optional<std::uint64_t> value = scientific(word);
  if (!value || *value < low || *value > high) {
    return "'" + word + "' is not a whole number from " + std::to_string(low) + " to " +
           std::to_string(high);
  }
  word = std::to_string(*value);
  return "";
}

inline CLI::Validator whole_number(std::uint64_t low, std::uint64_t high) {
  return validator([=](std::string& word) { return rewrite_count(word, low, high); });
}

inline CLI::Validator some_seconds() {
  return validator([](const std::string& word) -> std::string {
    char* end = nullptr;
    const double count = std::strtod(word.c_str(), &end);
    const bool is_decimal = *end == 0 && word.find_first_not_of("0123456789.eE+-") == word.npos;
    if (is_decimal && count > 0 && count <= 86'400) return "";
    return "'" + word + "' is not a number of seconds above 0, up to 86400";
  });
}

/// An unset variable of a script gives an empty path.
inline CLI::Validator some_path() {
  return validator([](const std::string& word) { return word.empty() ? "the path is empty" : ""; });
}

}  // namespace rankring::cli
