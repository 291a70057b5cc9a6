#include "problems/cases/test_case.hpp"

namespace rankring::judge {

std::string solved_case::output() const {
  std::string text;
  for (const expected_answer& answer : answers) text += std::to_string(answer.value) + '\n';
  return text;
}

std::string to_text(const case_line& line) {
  std::string text = std::to_string(line.code);
  if (line.x) text += ' ' + std::to_string(*line.x);
  if (line.y) text += ' ' + std::to_string(*line.y);
  return text;
}

std::string to_text(const test_case& whole) {
  std::string text = std::to_string(whole.n) + ' ' + std::to_string(whole.m()) + '\n';
  for (const case_line& line : whole.lines) text += to_text(line) + '\n';
  return text;
}

}  // namespace rankring::judge
