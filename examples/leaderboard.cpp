// A leaderboard: players by score, and of those with equal scores, whoever got there first.
#include <cstddef>
#include <iostream>
#include <rankring/ranked_map.hpp>
#include <string>

using leaderboard = rankring::flat_ranked_map<std::string, int>;

// Keeps the board sorted, so that one search finds the place for a score.
void set_score(leaderboard& board, const std::string& player, int score) {
  const auto is_ahead = [score](const auto& each) { return each.second >= score; };
  const std::size_t ahead = board.partition_point(is_ahead);
  if (int* old = board.get(player)) {
    if (*old == score) return;
    const bool counts_itself = *old > score;
    *old = score;
    board.move_to(player, ahead - counts_itself);
  } else {
    board.insert_at(ahead, player, score);
  }
}

int main() {
  leaderboard board;
  set_score(board, "ann", 70);
  set_score(board, "bo", 90);
  set_score(board, "cy", 40);
  set_score(board, "cy", 90);
  set_score(board, "ann", 90);
  set_score(board, "cy", 90);
  set_score(board, "bo", 60);
  for (const auto& [player, score] : board) std::cout << player << ' ' << score << '\n';
  for (const char* player : {"ann", "bo", "di"}) {
    std::cout << player << (board.rank_of(player) < 2 ? " is" : " is not") << " in the top two\n";
  }
}
