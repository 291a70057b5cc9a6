// A contest-style solution of the ranking problem that shares no code with the library. It is
// right, unless its argument names a flaw: reused-ids, one-user, small-pool, last-id or highest-id.
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>
#include <vector>

namespace {

// Users sit on seats, at first 1..n, and move to vacant ones beyond both ends. This is a segment
// tree over the seats, which makes its nodes when they first change.
class seating {
 public:
  seating(int n, int m, std::size_t pool) : n_(n), all_{-m, n + m + 1}, pool_(pool) {}

  // Adds a user (1) or takes one away (-1), and returns how many sit before that seat.
  int change(int seat, int amount) {
    int before = 0;
    span at = all_;
    for (std::size_t index = root; at.end - at.first > 1;) {
      const bool right = seat >= at.middle();
      if (right) before += count(nodes_[index].child[0], at.half(false));
      if (nodes_[index].child[right] == 0) {
        if (nodes_.size() == pool_) std::abort();
        nodes_[index].child[right] = nodes_.size();
        nodes_.emplace_back();
      }
      index = nodes_[index].child[right];
      nodes_[index].change += amount;
      at = at.half(right);
    }
    return before;
  }

  int seat_at(int rank) const {
    span at = all_;
    for (std::size_t index = root; at.end - at.first > 1;) {
      const int left = count(nodes_[index].child[0], at.half(false));
      const bool right = rank > left;
      if (right) rank -= left;
      index = nodes_[index].child[right];
      at = at.half(right);
    }
    if (at.end == all_.end) std::abort();  // nobody has that rank
    return at.first;
  }

 private:
  static constexpr std::size_t root = 1;  // node 0 stands for every unchanged one

  struct node {
    int change = 0;
    std::size_t child[2] = {};
  };

  struct span {
    int first;
    int end;
    int middle() const { return first + (end - first) / 2; }
    span half(bool right) const { return right ? span{middle(), end} : span{first, middle()}; }
  };

  int count(std::size_t index, span at) const {
    const auto below = [&](int seat) { return seat < 1 ? 0 : seat > n_ ? n_ : seat - 1; };
    return below(at.end) - below(at.first) + nodes_[index].change;
  }

  int n_;
  span all_;
  std::size_t pool_;
  std::vector<node> nodes_{2};
};

int next_number() {
  int value = 0;
  if (std::scanf("%d", &value) != 1) std::abort();
  return value;
}

int look_up(const std::map<int, int>& changed, int key) {
  return changed.contains(key) ? changed.at(key) : key;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flaw = argc > 1 ? argv[1] : "";
  const int n = next_number();
  const int m = next_number();
  seating seats(n, m, flaw == "small-pool" ? 1'300'000 : 6'000'000);
  std::map<int, int> seat_of;
  std::map<int, int> id_on;
  for (int answer = 0, done = 0; done < m; ++done) {
    const int code = next_number();
    int id = next_number() - answer;
    if (code == 4) {
      if (id < 1) std::abort();
      answer = look_up(id_on, seats.seat_at(id));
    } else {
      int seat = look_up(seat_of, id);
      if (look_up(id_on, seat) != id) std::abort();
      if (flaw == "last-id" && id >= n && !seat_of.contains(id)) std::abort();
      if (code == 1) id = next_number() - answer;
      if (flaw == "highest-id" && id >= 200'000'000) std::abort();
      answer = seats.change(seat, -1) + 1;
      if (code != 1 && (n > 1 || flaw == "one-user")) {
        seat = code == 2 ? seats.seat_at(1) - 1 : seats.seat_at(n - 1) + 1;
      }
      seats.change(seat, 1);
      id_on[seat] = id;
      if (code != 1 || id > n || flaw != "reused-ids") seat_of[id] = seat;
    }
    std::printf("%d\n", answer);
  }
}
