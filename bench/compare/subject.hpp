// What both sides of a comparison have in common. The files that describe subjects are compiled
// twice: with today's headers, and with those of another commit under another namespace.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace compare {

inline constexpr std::size_t steps = 100'000;

/// The choices of one round: for each step, two random numbers below the size, and their names.
struct round {
  std::vector<std::size_t> numbers[2];
  std::vector<std::string> names[2];
};

/// Too long for the small-string buffer.
inline std::string name_of(std::size_t number) {
  return "user-" + std::to_string(number * 0x9E3779B97F4A7C15U);
}

/// One kind of call. It takes a round of steps, and returns a checksum of the answers.
struct phase {
  std::string name;
  std::function<std::uint64_t(const round&)> run;
  std::size_t steps = compare::steps;
};

phase each_step(const char* name, auto step) {
  return {name, [step](const round& choices) mutable {
            std::uint64_t checksum = 0;
            for (std::size_t i = 0; i < steps; ++i) {
              checksum = 3 * checksum + static_cast<std::uint64_t>(step(choices, i));
            }
            return checksum;
          }};
}

/// A call on all `size` elements, each of which counts as a step.
phase each_element(const char* name, std::size_t size, auto call) {
  const std::size_t calls = (steps + size - 1) / size;
  const auto run = [=](const round& /*choices*/) {
    std::uint64_t checksum = 0;
    for (std::size_t i = 0; i < calls; ++i) checksum = 3 * checksum + call();
    return checksum;
  };
  return {name, run, calls * size};
}

/// Makes a container of some size, and returns the phases that share it.
using subject = std::vector<phase> (*)(std::size_t size);

enum class side { today, other };

/// By name. Each file adds its own as the program starts.
inline std::map<std::string, subject>& subjects(side of) {
  static std::map<std::string, subject> both[2];
  return both[static_cast<int>(of)];
}

inline bool enrol(side of, std::map<std::string, subject> more) {
  subjects(of).merge(more);
  return true;
}

}  // namespace compare
