#include "problems/cases/output_comparison.hpp"

#include <cstdio>

#include "problems/io/errors.hpp"

namespace rankring::judge {
namespace {

constexpr std::size_t longest_token = 40;  // twice the longest answer
constexpr std::string_view no_break_space = solution::no_break_space;

std::string printable(std::string_view token) {
  std::string text;
  for (const char byte : token) text += solution::printable(byte);
  return text;
}

}  // namespace

void output_comparison::expect(std::optional<std::int64_t> answer) {
  if (difference_) return;
  const std::string token = next_token();
  if (token != (answer ? std::to_string(*answer) : "")) {
    difference_ = {matched_, answer, printable(token.substr(0, longest_token)), remark_on(token)};
  } else if (answer) {
    ++matched_;
  }
}

// Empty at the end. A token that is too long to be right is not read to its end.
std::string output_comparison::next_token() {
  std::string token;
  while (token.size() <= longest_token && bytes_.peek() != EOF) {
    const int byte = bytes_.peek();
    bytes_.skip(byte);
    bool is_space = solution::is_space(byte);
    if (!is_space) token += static_cast<char>(byte);
    if (by_ == author::person && token.ends_with(no_break_space)) {
      token.resize(token.size() - no_break_space.size());
      is_space = true;
    }
    if (by_ == author::person && matched_ == 0 && token == solution::byte_order_mark) token.clear();
    if (is_space && !token.empty()) break;
  }
  return token;
}

std::string output_comparison::remark_on(std::string_view token) const {
  if (by_ == author::person) {
    for (const char byte : token) {
      const std::string_view remark = describe_stray(static_cast<std::uint8_t>(byte));
      if (!remark.empty()) return " (" + std::string(remark) + ")";
    }
  }
  return token.size() > longest_token ? " (cut short)" : "";
}

std::optional<difference> first_difference(std::span<const expected_answer> answers,
                                           std::string_view output) {
  const auto read = [&output](char* into, std::size_t capacity) {
    const std::size_t size = output.copy(into, capacity);
    output.remove_prefix(size);
    return size;
  };
  output_comparison comparison(read, output_comparison::author::program);
  for (const expected_answer& answer : answers) comparison.expect(answer.value);
  comparison.expect(std::nullopt);
  return comparison.first_difference();
}

}  // namespace rankring::judge
