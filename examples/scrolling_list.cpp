// A million rows that differ in height, of which a window draws only those that it shows.
#include <cstdint>
#include <iostream>
#include <rankring/weighted_sequence.hpp>

using row_heights = rankring::weighted_sequence<unsigned>;

void draw(const row_heights& heights, std::uint64_t scroll, std::int64_t window) {
  auto [row, cut_off] = heights.find_offset(scroll);
  for (auto top = -static_cast<std::int64_t>(cut_off); row != heights.end() && top < window;
       top += *row++) {
    if (*row > 0) std::cout << " row " << row - heights.begin() << " at " << top << ';';
  }
  std::cout << '\n';
}

int main() {
  row_heights heights(1'000'000, 20);  // an estimate, until a row has been laid out
  draw(heights, 10'000'005, 50);

  heights.replace_at(3, 120);      // a row far above is expanded
  heights.replace_at(500'001, 0);  // and one in view is hidden
  // The first row in view stays where it is, if the scroll position follows it.
  draw(heights, heights.offset_at(500'000) + 5, 50);
  std::cout << "the scroll bar spans " << heights.total_weight() << " pixels\n";
}
