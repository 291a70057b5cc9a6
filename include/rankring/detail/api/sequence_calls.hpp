#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>

#include "rankring/detail/api/container.hpp"
#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/order_calls.hpp"
#include "rankring/detail/api/ranges.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/scope_guard.hpp"

namespace rankring::detail {

/// The calls of both sequences. Several elements are first made apart from the tree, and move in
/// only when nothing can fail any more. So they may also come from the sequence itself.
template <sequence_store Store>
class sequence_calls : public order_calls<Store, container<Store>> {
  using base = order_calls<Store, container<Store>>;
  using T = typename Store::value_type;

 public:
  using base::base;
  using typename base::allocator_type;
  using typename base::const_iterator;
  using typename base::iterator;
  using typename base::reference;
  using typename base::size_type;

  sequence_calls() = default;

  /// As in `std::deque`. O(n).
  explicit sequence_calls(size_type count, const allocator_type& allocator = allocator_type())
      : base(allocator) {
    resize(count);
  }
  sequence_calls(size_type count, const T& value,
                 const allocator_type& allocator = allocator_type())
      : base(allocator) {
    assign(count, value);
  }
  sequence_calls(std::initializer_list<T> values,
                 const allocator_type& allocator = allocator_type())
      : base(allocator) {
    assign(values);
  }
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  sequence_calls(Iterator first, Sentinel last, const allocator_type& allocator = allocator_type())
      : base(allocator) {
    this->adopt(stage_range(Store::name, std::move(first), std::move(last)));
  }

  /// Adds an element at the front or the back. O(log n).
  void push_front(const T& value) { push("push_front", end_of_list::front, value); }
  void push_front(T&& value) { push("push_front", end_of_list::front, std::move(value)); }
  void push_back(const T& value) { push("push_back", end_of_list::back, value); }
  void push_back(T&& value) { push("push_back", end_of_list::back, std::move(value)); }

  /// Adds an element so that it is at `position`. O(log n). Throws std::out_of_range.
  void insert_at(size_type position, const T& value) { add("insert_at", position, value); }
  void insert_at(size_type position, T&& value) { add("insert_at", position, std::move(value)); }

  /// The same three, for an element made from `args`, which they return.
  template <class... Args>
  reference emplace_front(Args&&... args) {
    return push("emplace_front", end_of_list::front, std::forward<Args>(args)...);
  }
  template <class... Args>
  reference emplace_back(Args&&... args) {
    return push("emplace_back", end_of_list::back, std::forward<Args>(args)...);
  }
  template <class... Args>
  reference emplace_at(size_type position, Args&&... args) {
    return (*this)[add("emplace_at", position, std::forward<Args>(args)...)];
  }

  /// Adds k elements so that the first is at `position`. O(k + log n). Throws std::out_of_range.
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  void insert_range(size_type position, Iterator first, Sentinel last) {
    add_range("insert_range", position, std::move(first), std::move(last));
  }

  /// As in `std::deque`. O(k + log n) for k elements.
  template <class... Args>
  iterator emplace(const_iterator at, Args&&... args) {
    return this->nth(add("emplace", detail::position_of(at), std::forward<Args>(args)...));
  }
  iterator insert(const_iterator at, const T& value) {
    return this->nth(add("insert", detail::position_of(at), value));
  }
  iterator insert(const_iterator at, T&& value) {
    return this->nth(add("insert", detail::position_of(at), std::move(value)));
  }
  iterator insert(const_iterator at, size_type count, const T& value) {
    return this->nth(add_run("insert", detail::position_of(at), count, repeat(value)));
  }
  iterator insert(const_iterator at, std::initializer_list<T> values) {
    return insert(at, values.begin(), values.end());
  }
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  iterator insert(const_iterator at, Iterator first, Sentinel last) {
    return this->nth(
        add_range("insert", detail::position_of(at), std::move(first), std::move(last)));
  }

  void assign(size_type count, const T& value) {
    this->adopt(stage("assign", count, repeat(value)));
  }
  void assign(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  void assign(Iterator first, Sentinel last) {
    this->adopt(stage_range("assign", std::move(first), std::move(last)));
  }

  void resize(size_type count, const T& value) { resize_with(count, repeat(value)); }
  void resize(size_type count) {
    resize_with(count, [this] { return detail::make_element<T>(this->get_allocator()); });
  }

  /// Moves all of `other` to `position`, and leaves it empty. With equal allocators, O(log n) plus
  /// the smaller size. Throws std::out_of_range, and std::invalid_argument if `other` is this one.
  void splice(size_type position, sequence_calls&& other) {
    if (&other == this) {
      fail(error::invalid_argument, {Store::name, "splice"},
           "cannot splice a sequence into itself");
    }
    this->check_gap("splice", position);
    check_addition("splice", other.store());
    if (this->get_allocator() == other.get_allocator()) {
      this->store().splice(base::narrow(position), other.store());
      this->edited();
      other.clear();
    } else {
      const scope_guard free_unused([this] { this->store().trim(); });
      this->store().reserve(base::narrow(position), base::narrow(other.size()));
      move_in("splice", position, other.move_out(this->get_allocator()));
    }
  }

  /// Lexicographic, by the elements' `<=>` or else their `<`. O(n).
  template <std::same_as<T> Element = T>
    requires requires(const Element& element) { element < element; }
  friend auto operator<=>(const sequence_calls& a, const sequence_calls& b) {
    return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(),
                                                  three_way);
  }

 protected:
  /// The body of `split_off`. `tail` is empty, and has an equal allocator.
  void split_into(sequence_calls& tail, size_type position) {
    this->store().split_off(base::narrow(this->check_gap("split_off", position)), tail.store());
    this->edited();
  }

 private:
  static auto repeat(const T& value) noexcept {
    return [one = std::addressof(value)]() -> const T& { return *one; };
  }

  template <class... Args>
  static void add_to(Store& target, const char* name, size_type position, Args&&... args) {
    const call in{Store::name, name};
    check_growth(in, target.tree().count(), 1, Store::max_size);
    const auto emplace = [&]<class... Value>(weight_in<Store> weight, Value&&... value) {
      target.emplace(base::narrow(position), weight, std::forward<Value>(value)...);
    };
    detail::with_weight<T>(in, target, target.tree().total().weight, emplace,
                           std::forward<Args>(args)...);
  }

  template <class... Args>
  RANKRING_INLINE reference push(const char* name, end_of_list end, Args&&... args) {
    const call in{Store::name, name};
    check_growth(in, this->size(), 1, Store::max_size);
    const auto put = [&]<class... Value>(weight_in<Store> weight, Value&&... value) -> T& {
      return this->store().push(end, weight, std::forward<Value>(value)...);
    };
    T& added = detail::with_weight<T>(in, this->store(), this->store().tree().total().weight, put,
                                      std::forward<Args>(args)...);
    this->edited();
    return added;
  }

  // Weighs elements one after another, which join others of the weight `total`.
  auto weigher(const char* name, weight_in<Store> total) const {
    return [=, store = &this->store()]([[maybe_unused]] const T& value) mutable {
      weight_in<Store> weight{};
      if constexpr (Store::weighted) {
        weight = detail::checked_weight({Store::name, name}, store->weigher(), value, total);
      }
      total = total + weight;
      return weight;
    };
  }

  // A store of `count` elements, each made from what `next()` gives.
  Store stage(const char* name, size_type count, auto next) const {
    check_growth({Store::name, name}, 0, count, Store::max_size);
    Store staged = this->store().blank(this->get_allocator());
    staged.append(base::narrow(count), next, weigher(name, {}));
    return staged;
  }

  template <class Iterator, class Sentinel>
  Store stage_range(const char* name, Iterator first, Sentinel last) const {
    if constexpr (countable<Iterator, Sentinel>) {
      return stage(name, detail::count_of(first, last), detail::reader(first));
    } else {
      Store staged = this->store().blank(this->get_allocator());
      for (; first != last; ++first) add_to(staged, name, staged.tree().count(), *first);
      return staged;
    }
  }

  void check_addition(const char* name, const Store& added) const {
    const auto [count, weight] = added.tree().total();
    check_growth({Store::name, name}, this->size(), count, Store::max_size);
    check_total({Store::name, name}, this->store().tree().total().weight, weight);
  }

  // The rest return `position`.
  template <class... Args>
  size_type add(const char* name, size_type position, Args&&... args) {
    add_to(this->store(), name, this->check_gap(name, position), std::forward<Args>(args)...);
    this->edited();
    return position;
  }

  size_type move_in(const char* name, size_type position, Store staged) {
    check_addition(name, staged);
    if (this->empty()) {
      this->store().splice(0, staged);
    } else {
      this->store().move_in(base::narrow(position), staged);
    }
    this->edited();
    return position;
  }

  size_type add_run(const char* name, size_type position, size_type count, auto next) {
    this->check_gap(name, position);
    check_growth({Store::name, name}, this->size(), count, Store::max_size);
    if (count > Store::few) return add_long_run(name, position, count, next);
    this->store().insert_few(base::narrow(position), base::narrow(count), next,
                             weigher(name, this->store().tree().total().weight));
    this->edited();
    return position;
  }

  // Allocating first leaves a source that is being moved from intact if memory runs out.
  [[gnu::noinline]] size_type add_long_run(const char* name, size_type position, size_type count,
                                           auto next) {
    const scope_guard free_unused([this] { this->store().trim(); });
    if (!this->empty()) this->store().reserve(base::narrow(position), base::narrow(count));
    return move_in(name, position, stage(name, count, next));
  }

  template <class Iterator, class Sentinel>
  size_type add_range(const char* name, size_type position, Iterator first, Sentinel last) {
    if constexpr (countable<Iterator, Sentinel>) {
      return add_run(name, position, detail::count_of(first, last), detail::reader(first));
    } else {
      this->check_gap(name, position);
      return move_in(name, position, stage_range(name, std::move(first), std::move(last)));
    }
  }

  void resize_with(size_type count, auto next) {
    if (count <= this->size()) return this->erase_range(count, this->size() - count);
    add_run("resize", this->size(), count - this->size(), next);
  }
};

}  // namespace rankring::detail

namespace rankring {

/// Removes the elements that equal `value`, and returns how many. O(n).
template <class Store, class Value = typename Store::value_type>
typename Store::size_type erase(detail::sequence_calls<Store>& container, const Value& value) {
  return rankring::erase_if(container, [&](const auto& element) { return element == value; });
}

}  // namespace rankring
