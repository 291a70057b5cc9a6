#include "problems/cases/recipes.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <tuple>

#include "problems/cases/dice.hpp"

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

const family& family_named(const problem_tools& problem, std::string_view name) {
  std::string names;
  for (const family& kind : problem.families()) {
    if (kind.name == name) return kind;
    names.append(names.empty() ? "" : ", ").append(kind.name);
  }
  throw std::invalid_argument("unknown family '" + std::string(name) +
                              "': " + std::string(problem.name()) + " has " + names);
}

solved_case generate(const problem_tools& problem, const recipe& wanted) {
  return problem.solve(family_named(problem, wanted.family).make(wanted));
}

std::int64_t default_n(const problem_tools& problem, std::string_view family, std::int64_t m) {
  const bounds& n = problem.statement().n;
  return family_named(problem, family).empties ? std::clamp(m / 2, n.low, n.high) : n.high;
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

std::vector<recipe> stress_plan(const problem_tools& problem, const bounds& allowed_n,
                                std::int64_t max_m, std::uint64_t seed) {
  constexpr header sizes[] = {{2, 5}, {5, 10}, {8, 40}, {50, 200}, {2'000, 2'000}};

  std::vector<recipe> recipes = suite(problem, seed);
  for (recipe& each : recipes) {
    each.n = std::clamp(each.n, allowed_n.low, allowed_n.high);
    each.m = std::min(each.m, max_m);
  }
  dice roll(~seed);
  for (const header& size : sizes) {
    for (const family& kind : problem.families()) {
      const int rounds = kind.tests == aim::method ? 4 : 1;  // only large cases fill an array
      for (int round = 0; round < rounds; ++round) {
        const std::int64_t n =
            roll.between(allowed_n.low, std::min(allowed_n.low - 1 + size.n, allowed_n.high));
        const std::int64_t m = roll.between(1, std::min(size.m, max_m));
        recipes.push_back({kind.name, n, m, any_seed(roll)});
      }
    }
  }
  sort_by_size(recipes);
  return recipes;
}

}  // namespace rankring::judge
