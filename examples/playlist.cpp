// A playlist with "play next" and drag and drop. The playing track stays the current one.
#include <cstddef>
#include <iostream>
#include <rankring/ring.hpp>
#include <string>
#include <utility>

using tracks = rankring::ranking<std::string>;
using playlist = rankring::keyed_ring<std::string>;

// Drags `count` rows from row `first` into the gap above row `gap`, as the rows stand before.
void drop(tracks& rows, std::size_t first, std::size_t count, std::size_t gap) {
  if (gap >= first && gap <= first + count) return;  // dropped on itself
  rows.move_range(first, count, gap < first ? gap : gap - count);
}

void show(const playlist& list) {
  for (const auto& track : list.container()) {
    std::cout << (track == list.current() ? " >" : " ") << track;
  }
  std::cout << '\n';
}

int main() {
  tracks album{"intro", "dawn", "noon", "dusk", "night", "outro"};
  drop(album, 1, 2, 5);  // dawn and noon, to just above outro

  playlist list(std::move(album));
  list.seek("dusk");
  show(list);
  list.move_after_current("outro");  // play next
  show(list);
  list.move_before("dusk", "noon");  // the playing track is dragged
  show(list);
  list.advance(1);
  show(list);
}
