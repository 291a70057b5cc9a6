// A waitlist with string ids: everyone can ask for their place, and staff see it page by page.
#include <cstddef>
#include <iostream>
#include <ranges>
#include <rankring/ranking.hpp>
#include <string>

using waitlist = rankring::ranking<std::string>;

void print_page(const waitlist& list, std::ptrdiff_t page, std::ptrdiff_t page_size) {
  std::cout << "page " << page + 1 << ":";
  // Skipping to a page is one O(log n) jump, however long the list is.
  for (const auto& id : list | std::views::drop(page * page_size) | std::views::take(page_size)) {
    std::cout << ' ' << id;
  }
  std::cout << '\n';
}

int main() {
  waitlist list{"t-101", "t-102", "t-103", "t-104", "t-105"};
  if (!list.push_back("t-102")) std::cout << "t-102 is already waiting\n";

  list.move_to_front("t-104");        // a priority case
  list.move_after("t-101", "t-103");  // lets two others go first
  list.erase("t-102");                // gave up

  if (const auto rank = list.rank_of("t-101")) std::cout << *rank << " ahead of t-101\n";
  print_page(list, 0, 3);
  print_page(list, 1, 3);
  std::cout << "now serving " << list.erase_at(0) << '\n';
}
