#pragma once

#include <concepts>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <memory>
#include <memory_resource>
#include <string>
#include <utility>

#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/forward_view.hpp"
#include "rankring/detail/api/key_calls.hpp"
#include "rankring/detail/api/ranking_calls.hpp"
#include "rankring/detail/api/steppers.hpp"
#include "rankring/detail/interval/interval_store.hpp"
#include "rankring/interval.hpp"

namespace rankring {

/// A ranking of integer ids that stores each run of consecutive ids as one interval, so its time
/// and memory depend on the number of runs and not on the number of ids. Ids are yielded by value.
template <std::integral Int, class Allocator = std::allocator<Int>>
class interval_ranking
    : public detail::ranking_calls<detail::key_calls<detail::interval_store<Int, Allocator>>> {
  static_assert(sizeof(Int) == 4 || sizeof(Int) == 8, "ids must have 32 or 64 bits");
  using store_type = detail::interval_store<Int, Allocator>;
  using base = detail::ranking_calls<detail::key_calls<store_type>>;

 public:
  using base::base;
  using typename base::size_type;
  using interval = rankring::interval<Int>;

  interval_ranking() = default;

  /// These two keep the first of equal ids.
  interval_ranking(std::initializer_list<Int> ids, const Allocator& allocator = Allocator())
      : interval_ranking(ids.begin(), ids.end(), allocator) {}

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  interval_ranking(Iterator first, Sentinel last, const Allocator& allocator = Allocator())
      : base(allocator) {
    for (; first != last; ++first) this->add(store_type::name, detail::end_of_list::back, *first);
  }

  /// Keeps the allocator, which assigning another ranking may replace.
  interval_ranking& operator=(std::initializer_list<Int> ids) {
    interval_ranking(ids, this->get_allocator()).swap(*this);
    return *this;
  }

  // Size and iterators. Any edit invalidates the iterators.
  using base::begin, base::end, base::cbegin, base::cend;
  using base::rbegin, base::rend, base::crbegin, base::crend;
  using base::size, base::empty, base::max_size, base::get_allocator;

  // Reading by rank.
  using base::at, base::operator[];  // (rank), checked or not
  using base::front, base::back;
  using base::nth;  // (rank): an iterator

  // Reading by key.
  using base::contains, base::count, base::find;  // (key)
  using base::rank_of;                            // (key): an `optional_rank`

  // Adding. A key that is present stays where it is.
  using base::insert_at;                          // (rank, key)
  using base::insert_before, base::insert_after;  // (anchor, key)
  using base::push_front, base::push_back;        // (key)

  // Moving.
  using base::move_before, base::move_after;      // (key, anchor)
  using base::move_keys;                          // (keys, gap): drags several rows
  using base::move_range;                         // (rank, count, to)
  using base::move_to;                            // (key, rank)
  using base::move_to_front, base::move_to_back;  // (key)
  using base::rename;                             // (key, new_key)

  // Removing.
  using base::erase;        // (key), (iterator) or (first, last)
  using base::erase_at;     // (rank): returns the element
  using base::erase_range;  // (rank, count)
  using base::pop_front, base::pop_back;

  // The whole container, and its memory. It also has `==`.
  using base::clear, base::swap, base::shrink_to_fit;

  /// The ids `first` … `first + length - 1`, in that order. O(1). Throws as `insert_interval`.
  [[nodiscard]] static interval_ranking iota(Int first, size_type length,
                                             const Allocator& allocator = Allocator()) {
    interval_ranking result(allocator);
    result.add_interval("iota", 0, first, length);
    return result;
  }

  /// Adds the ids `first` … `first + length - 1` from `rank` on. Returns false, and changes
  /// nothing, if any of them is present. O(log n). Throws std::out_of_range for a bad rank or an
  /// id past Int's maximum, and std::length_error for a size past `max_size()`.
  bool insert_interval(size_type rank, Int first, size_type length) {
    return add_interval("insert_interval", this->check_gap("insert_interval", rank), first, length);
  }

  /// A forward view of the maximal intervals in rank order, valid until the next edit. O(1).
  [[nodiscard]] auto intervals() const noexcept {
    using stepper = detail::interval_stepper<typename store_type::tree_type, interval>;
    return detail::forward_view(stepper(this->store().tree()), this->stamp());
  }

  /// The maximal interval that holds the id at `rank`. O(log n). Throws std::out_of_range.
  [[nodiscard]] interval interval_at(size_type rank) const {
    this->check_element("interval_at", rank);
    const auto found = this->store().locate(base::narrow(rank));
    return {found.first(), found.length()};
  }

 private:
  bool add_interval(const char* name, size_type rank, Int first, size_type length) {
    if (length == 0) return true;
    constexpr Int highest = (std::numeric_limits<Int>::max)();
    if (length - 1 > detail::id_distance(first, highest)) {
      detail::fail(detail::error::out_of_range, {store_type::name, name},
                   std::to_string(length) + " ids from " + std::to_string(first) +
                       " pass the highest id, " + std::to_string(highest));
    }
    if (this->store().holds_any(first, detail::id_after(first, base::narrow(length - 1)))) {
      return false;
    }
    detail::check_growth({store_type::name, name}, this->size(), length, base::max_size());
    this->store().insert_interval(base::narrow(rank), first, base::narrow(length));
    this->edited();
    return true;
  }
};

template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
interval_ranking(Iterator, Sentinel) -> interval_ranking<std::iter_value_t<Iterator>>;

namespace pmr {
template <std::integral Int>
using interval_ranking = rankring::interval_ranking<Int, std::pmr::polymorphic_allocator<Int>>;
}

}  // namespace rankring
