// Containers for gdb to print.
#include <cstdlib>
#include <string>

#include "rankring/rankring.hpp"

int main() {
  const rankring::sequence<int> none;
  rankring::sequence<int> deep;
  for (int i = 0; i < 20'000; ++i) deep.insert_at(deep.size() / 2, i);
  rankring::ranking<std::string> names{"ann", "bo", "cy"};
  names.move_to_front("cy");
  rankring::ranked_map<int, bool> flags{{7, true}, {3, false}};
  rankring::weighted_sequence<unsigned> heights{20, 35};
  rankring::weighted_map<int, int> sizes{{1, 512}, {2, 100}};
  rankring::flat_ranked_map<int, bool> flat_flags{{7, true}, {3, false}};
  rankring::flat_weighted_map<int, int> flat_sizes{{1, 512}, {2, 100}};
  [[maybe_unused]] const auto second = names.rank_of("ann");
  [[maybe_unused]] const auto stranger = names.rank_of("di");
  auto ids = rankring::interval_ranking<int>::iota(-2, 1000);
  ids.move_to_back(5);
  rankring::ring<int> turns{1, 2, 3};
  turns.advance(2);
  std::abort();
}
