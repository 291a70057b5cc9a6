// A playlist that may hold a song twice, with "play next" and a drag of several rows. Each entry
// has an id of its own, so the playing one is found again wherever it has gone.
#include <iostream>
#include <rankring/ranked_map.hpp>
#include <string>

using playlist = rankring::ranked_map<int, std::string>;

void show(const playlist& list, int playing) {
  for (const auto& [entry, song] : list) std::cout << (entry == playing ? " >" : " ") << song;
  std::cout << '\n';
}

// The entry after `playing`, going round at the end.
int next(const playlist& list, int playing) {
  return list.nth((list.rank_of(playing).value_or(0) + 1) % list.size())->first;
}

int main() {
  playlist list;
  int entries = 0;
  for (const char* song : {"intro", "dawn", "noon", "dawn", "dusk"})
    list.push_back(++entries, song);
  int playing = 2;
  show(list, playing);

  list.insert_after(playing, ++entries, "dusk");  // play next, once more
  show(list, playing);
  list.move_keys({playing, 1, 5}, 4);  // three rows are dropped above the second "dawn"
  show(list, playing);
  playing = next(list, playing);
  show(list, playing);
}
