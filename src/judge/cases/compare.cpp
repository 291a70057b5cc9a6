#include "judge/cases/compare.hpp"

#include <algorithm>
#include <string>

namespace rankring::judge {

std::optional<difference> first_difference(std::span<const expected_answer> answers,
                                           std::string_view output) {
  for (std::size_t index = 0;; ++index) {
    output.remove_prefix(std::min(output.find_first_not_of(white_space), output.size()));
    const std::string_view token = output.substr(0, output.find_first_of(white_space));
    if (index == answers.size() && token.empty()) return std::nullopt;
    if (index == answers.size() || token != std::to_string(answers[index].value)) {
      return difference{index, token};
    }
    output.remove_prefix(token.size());
  }
}

}  // namespace rankring::judge
