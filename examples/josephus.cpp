// The Josephus problem: n people stand in a circle, and every k-th leaves until one is left.
#include <cstdint>
#include <iostream>
#include <rankring/interval_ranking.hpp>
#include <rankring/ring.hpp>

int survivor(std::uint64_t n, std::int64_t k) {
  rankring::ring circle(rankring::interval_ranking<int>::iota(1, n), 0);
  while (circle.size() > 1) {
    circle.advance(k - 1);   // O(1) for any k
    circle.erase_current();  // O(log n)
  }
  return circle.current();
}

int main() { std::cout << survivor(41, 3) << ' ' << survivor(10'000, 1'000'000'007) << '\n'; }
