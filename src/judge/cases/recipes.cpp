#include "judge/cases/recipes.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <tuple>

#include "judge/cases/dice.hpp"

namespace rankring::judge {
namespace {

// Short enough to type again.
std::uint64_t any_seed(dice& roll) { return static_cast<std::uint64_t>(roll.between(0, 999'999)); }

// Every tie is broken, so that all standard libraries agree on the order.
void sort_by_size(std::vector<recipe>& recipes) {
  std::ranges::sort(recipes, {}, [](const recipe& each) {
    return std::tuple(each.n + each.m, each.n, each.family, each.seed);
  });
}

}  // namespace

solved_case generate(const problem_tools& problem, const recipe& wanted) {
  std::string names;
  for (const family& kind : problem.families()) {
    if (kind.name == wanted.family) return problem.solve(kind.make(wanted));
    names.append(names.empty() ? "" : ", ").append(kind.name);
  }
  throw std::invalid_argument("unknown family '" + std::string(wanted.family) +
                              "': " + std::string(problem.name()) + " has " + names);
}

std::vector<recipe> suite(const problem_tools& problem, std::uint64_t seed) {
  std::vector<recipe> recipes(problem.special_cases().begin(), problem.special_cases().end());
  for (const family& kind : problem.families()) {
    recipes.push_back({kind.name, 10, 200});
    recipes.push_back({kind.name, problem.statement().n.high, problem.statement().m.high});
  }
  dice roll(seed);
  for (recipe& each : recipes) each.seed = any_seed(roll);
  sort_by_size(recipes);
  return recipes;
}

std::vector<recipe> stress_plan(const problem_tools& problem, const header& most,
                                std::uint64_t seed) {
  constexpr header sizes[] = {{2, 5}, {5, 10}, {8, 40}, {50, 200}, {2'000, 2'000}};
  constexpr int rounds = 4;

  std::vector<recipe> recipes = suite(problem, seed);
  for (recipe& each : recipes) {
    each.n = std::min(each.n, most.n);
    each.m = std::min(each.m, most.m);
  }
  dice roll(~seed);
  for (const header& size : sizes) {
    for (const family& kind : problem.families()) {
      for (int round = 0; round < rounds; ++round) {
        const std::int64_t n = roll.between(1, std::min(size.n, most.n));
        const std::int64_t m = roll.between(1, std::min(size.m, most.m));
        recipes.push_back({kind.name, n, m, any_seed(roll)});
      }
    }
  }
  sort_by_size(recipes);
  return recipes;
}

}  // namespace rankring::judge
