// One side of an order book: orders by price, and by arrival within a price.
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <string>
#include <utility>

#include "key_workload.hpp"
#include "phases.hpp"
#include "rankring/weighted_map.hpp"

namespace rankring::bench {
namespace {

using number = std::uint64_t;
using workload = key_workload<number>;

struct order {
  std::uint32_t price;
  std::uint32_t quantity;
};

class flat_book {
 public:
  void add(number id, order fresh) { orders_.insert_at(cheaper_than(fresh.price + 1), id, fresh); }
  void cancel(number id) { orders_.erase(id); }

  /// The quantity before an order at its own price.
  number ahead(number id) const {
    const number at_lower_prices = orders_.offset_at(cheaper_than(orders_.at(id).price));
    return orders_.offset_of(id).value_or(0) - at_lower_prices;
  }

 private:
  struct quantity_of {
    number operator()(order each) const { return each.quantity; }
  };

  std::size_t cheaper_than(std::uint32_t price) const {
    const auto is_cheaper = [price](const auto& each) { return each.second.price < price; };
    return orders_.partition_point(is_cheaper);
  }

  flat_weighted_map<number, order, quantity_of> orders_;
};

class book_of_levels {
 public:
  void add(number id, order fresh) {
    level& same_price = levels_[fresh.price];
    links_.emplace(id, link{&same_price, same_price.insert(same_price.end(), {id, fresh})});
  }

  void cancel(number id) {
    const auto found = links_.find(id);
    found->second.home->erase(found->second.own);
    links_.erase(found);
  }

  number ahead(number id) const {
    const auto [home, own] = links_.at(id);
    number sum = 0;
    for (auto it = home->begin(); it != own; ++it) sum += it->second.quantity;
    return sum;
  }

 private:
  using level = std::list<std::pair<number, order>>;
  struct link {
    level* home;
    level::iterator own;
  };

  std::map<std::uint32_t, level> levels_;
  boost::unordered_flat_map<number, link> links_;
};

template <class Book>
void run_book(phases& run, const workload& work) {
  const auto order_from = [](number random) {
    return order{static_cast<std::uint32_t>(random % 1000),
                 static_cast<std::uint32_t>(1 + random % 97)};
  };
  Book book;
  for (const number id : work.keys) book.add(id, order_from(id));
  run.time_each("cancel_add", 200'000, [&](std::size_t i) {
    book.cancel(work.asked[i]);
    book.add(work.asked[i], order_from(work.ranks[i]));
    return i;
  });
  run.weigh("bytes", work.keys.size());
  run.time_each("ahead", 10'000,
                [&](std::size_t i) { return book.ahead(work.asked[workload::steps + i]); });
}

}  // namespace

void add_book_benchmarks() {
  for (const std::size_t size : {10'000U, 1'000'000U}) {
    const auto add_one = [&](const char* contender, auto body) {
      add(
          "book/" + std::to_string(size), contender, runs_at(size),
          [size] { return workload(size); }, body);
    };
    add_one("rankring_flat", run_book<flat_book>);
    add_one("levels", run_book<book_of_levels>);
  }
}

}  // namespace rankring::bench
