// A linked list for the ring problem that uses its nodes again, with everything in arrays of a
// fixed size. It is right, unless its argument names one to cut by 1%: nodes, free-list, input or
// output.
#include <cstddef>
#include <string_view>

#include "fixed_array.hpp"

namespace {

constexpr std::size_t most_n = 100'000;
constexpr std::size_t most_m = 100'000;

class ring {
 public:
  explicit ring(std::string_view flaw)
      : next_("nodes", most_n + most_m, flaw),
        previous_("nodes", most_n + most_m, flaw),
        numbers_("nodes", most_n + most_m, flaw),
        free_nodes_("free-list", most_m, flaw) {}

  int current() const { return size_ == 0 ? -1 : numbers_.get(current_); }

  void insert() {
    const int node = free_count_ > 0 ? free_nodes_.get(--free_count_) : node_count_++;
    numbers_.set(node, ++newest_);
    if (size_ == 0) current_ = node;
    link(node, size_ == 0 ? node : next_.get(current_));
    link(current_, node);
    ++size_;
  }

  void remove() {
    if (size_ == 0) return;
    free_nodes_.set(free_count_++, current_);
    link(previous_.get(current_), next_.get(current_));
    current_ = next_.get(current_);
    --size_;
  }

  void jump(int steps) {
    if (size_ == 0) return;
    const int forward = (steps % size_ + size_) % size_;
    const bool turns = 2 * forward > size_;
    const fixed_array& way = turns ? previous_ : next_;
    for (int left = turns ? size_ - forward : forward; left > 0; --left)
      current_ = way.get(current_);
  }

 private:
  void link(int from, int to) {
    next_.set(from, to);
    previous_.set(to, from);
  }

  fixed_array next_;
  fixed_array previous_;
  fixed_array numbers_;
  fixed_array free_nodes_;
  int node_count_ = 0;
  int free_count_ = 0;
  int size_ = 0;
  int current_ = 0;
  int newest_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flaw = argc > 1 ? argv[1] : "";
  whole_files io(14 + 14 * most_m, 7 * most_m, flaw);  // "2 -1000000000", and six digits
  const int n = io.read();
  const int m = io.read();
  ring ports(flaw);
  for (int number = 1; number <= n; ++number) {
    ports.insert();
    ports.jump(1);
  }
  ports.jump(1);

  for (int done = 0; done < m; ++done) {
    const int code = io.read();
    if (code == 0) ports.remove();
    if (code == 1) ports.insert();
    if (code == 2) ports.jump(io.read());
    if (code == 3) ports.jump(-io.read());
    if (code == 4) io.print(ports.current());
  }
}
