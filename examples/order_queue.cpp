// The orders that rest at one price. Each trader can ask how much must be filled before them.
#include <iostream>
#include <rankring/weighted_map.hpp>
#include <string>

struct order {
  std::string trader;
  unsigned quantity;
};

struct quantity_of {
  unsigned operator()(const order& each) const { return each.quantity; }
};

using order_queue = rankring::weighted_map<int, order, quantity_of>;

// A smaller quantity keeps the order's place, and a larger one loses it.
void amend(order_queue& queue, int id, unsigned quantity) {
  const bool grows = quantity > queue.at(id).quantity;
  queue.modify(id, [quantity](order& amended) { amended.quantity = quantity; });
  if (grows) queue.move_to_back(id);
}

void fill(order_queue& queue, unsigned quantity) {
  while (quantity > 0 && !queue.empty()) {
    const auto& [id, first] = queue.front();
    if (first.quantity > quantity) return amend(queue, id, first.quantity - quantity);
    quantity -= first.quantity;
    queue.pop_front();
  }
}

void report(const order_queue& queue, int id) {
  if (const auto ahead = queue.offset_of(id)) {
    std::cout << *ahead << " of " << queue.total_weight() << " ahead of order " << id << '\n';
  } else {
    std::cout << "order " << id << " is filled\n";
  }
}

int main() {
  order_queue queue{{7, {"north", 300}}, {8, {"east", 50}}, {9, {"south", 120}}};
  report(queue, 9);
  fill(queue, 200);
  report(queue, 9);
  amend(queue, 8, 80);
  report(queue, 9);
  fill(queue, 250);
  report(queue, 9);
}
