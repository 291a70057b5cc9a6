// compare_bench [PATTERN]
//
// Prints today's speed over that of another commit, for each "SUBJECT SIZE PHASE" in which the
// regular expression occurs. Both take the same rounds in turn, and the median of the ratios
// counts.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <random>
#include <regex>
#include <stdexcept>
#include <string>
#include <vector>

#include "../cpu_clock.hpp"
#include "subject.hpp"

namespace compare {
namespace {

constexpr std::size_t rounds = 21;

round draw(std::mt19937_64& random, std::size_t size, bool with_names) {
  round choices;
  for (std::size_t i = 0; i < 2 * steps; ++i) {
    const std::size_t number = random() % size;
    choices.numbers[i / steps].push_back(number);
    if (with_names) choices.names[i / steps].push_back(name_of(number));
  }
  return choices;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void race(const std::string& title, const phase& today, const phase& other, auto next_round) {
  std::vector<double> times[2];
  std::vector<double> ratios;
  for (std::size_t turn = 0; turn < rounds; ++turn) {
    const round choices = next_round();
    std::uint64_t checksums[2] = {};
    for (const std::size_t who : {turn % 2, 1 - turn % 2}) {
      const double start = rankring::bench::cpu_nanoseconds();
      checksums[who] = (who == 0 ? today : other).run(choices);
      times[who].push_back((rankring::bench::cpu_nanoseconds() - start) / double(today.steps));
    }
    if (checksums[0] != checksums[1]) throw std::logic_error("the answers differ in " + title);
    ratios.push_back(times[1].back() / times[0].back());
  }
  std::printf("%-52s %9.1f %9.1f %7.2f\n", title.c_str(), median(times[0]), median(times[1]),
              median(ratios));
  std::fflush(stdout);
}

void race_subject(const std::string& name, std::size_t size, const std::regex& wanted) {
  const auto title = [&](const phase& each) {
    return name + " " + std::to_string(size) + " " + each.name;
  };
  const auto is_wanted = [&](const phase& each) { return std::regex_search(title(each), wanted); };
  const subject make_today = subjects(side::today).at(name);
  if (std::ranges::none_of(make_today(16), is_wanted)) return;  // a small one knows the names too

  const std::vector<phase> today = make_today(size);
  const std::vector<phase> other = subjects(side::other).at(name)(size);
  std::mt19937_64 random(size);
  for (const phase& theirs : other) {
    if (!is_wanted(theirs)) continue;
    race(title(theirs), *std::ranges::find(today, theirs.name, &phase::name), theirs,
         [&] { return draw(random, size, name.ends_with("<string>")); });
  }
}

}  // namespace
}  // namespace compare

int main(int argc, char** argv) try {
  const std::regex wanted(argc > 1 ? argv[1] : "");
  std::printf("%-52s %9s %9s %7s\n", "", "today, ns", "other, ns", "speed");
  for (const auto& [name, make] : compare::subjects(compare::side::other)) {
    for (const std::size_t size : {16U, 256U, 10'000U, 1'000'000U, 10'000'000U}) {
      compare::race_subject(name, size, wanted);
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "compare_bench: %s\n", error.what());
  return 1;
}
