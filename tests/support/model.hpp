// What every model test does: drive a container and a std::vector of labels with the same steps,
// and after each one compare all of the content and check the invariants.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/addresses.hpp"
#include "support/choices.hpp"
#include "support/elements.hpp"
#include "support/faults.hpp"
#include "support/inspector.hpp"
#include "support/require.hpp"

namespace rankring::testing {

struct plan {
  std::size_t peak;          // grow to this size, then drain
  bool with_faults = false;  // make each step fail in turn at each point where it can
};

template <class Container>
concept map = requires { typename Container::mapped_type; };

/// What a label stands for: an element, or in a map its key.
template <class Container>
struct labelled_part : std::type_identity<typename Container::value_type> {};
template <map Container>
struct labelled_part<Container> : std::type_identity<typename Container::key_type> {};

template <class Container>
class model {
 public:
  model(choices& source, plan wanted)
      : pick(source), settings(wanted), universe(2 * wanted.peak), value_labels(universe) {
    for (std::size_t label = 0; label < universe; ++label) elements.push_back(fresh(label));
  }
  virtual ~model() = default;

  /// Grows the container, keeps it large for a while, and drains it.
  void run() {
    while (!pick.exhausted() && size() < settings.peak) step(7);
    for (int i = 0; i < 300 && !pick.exhausted(); ++i) step(4);
    while (!pick.exhausted() && size() > 0) step(1);
  }

  std::size_t tallest() const { return tallest_; }

 protected:
  using element = typename labelled_part<Container>::type;
  static constexpr bool copyable = std::is_copy_constructible_v<typename Container::value_type>;

  virtual void add() = 0;
  virtual void remove() = 0;
  virtual void rearrange() = 0;
  virtual void read() = 0;

  std::size_t size() const { return labels.size(); }
  element fresh(std::size_t label) const { return labelled<element>(label, universe); }
  bool is(const element& value, std::size_t label) const { return value == elements[label]; }
  template <class Key, class T>
  bool is(const std::pair<Key, T>& both, std::size_t label) const {
    return is(both.first, label) && label_of(both.second) == value_labels[label];
  }

  std::size_t label_of(const auto& value) const {
    if constexpr (requires { value.first; }) {
      return label_of(value.first);
    } else {
      return testing::label_of(value, universe);
    }
  }

  /// A reference into the container, unless that yields values.
  decltype(auto) element_at(std::size_t position) const {
    if constexpr (map<Container>) {
      return (actual.nth(position)->first);
    } else {
      return *(actual.begin() + offset(position));
    }
  }

  static auto offset(std::size_t position) { return static_cast<std::ptrdiff_t>(position); }
  auto iterator_at(std::size_t position) { return labels.begin() + offset(position); }

  /// The position of `label`, or `size()`.
  std::size_t position_of(std::size_t label) const {
    return static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
  }

  /// Any label, and mostly one that is present.
  std::size_t known_label() {
    return size() == 0 || pick.one_in(8) ? pick.below(universe) : labels[pick.position(size())];
  }

  /// Any label, and often one that continues a neighbour of `gap`, so that intervals join.
  std::size_t label_for(std::size_t gap) {
    if (gap > 0 && pick.one_in(5)) return (labels[gap - 1] + 1) % universe;
    if (gap < size() && pick.one_in(5)) return (labels[gap] + universe - 1) % universe;
    return pick.below(universe);
  }

  void move_label(std::size_t from, std::size_t to) {
    const std::size_t label = labels[from];
    labels.erase(iterator_at(from));
    labels.insert(iterator_at(to), label);
  }

  /// Makes a call. With faults, it is first made to fail at each point where it can.
  auto attempt(auto call) {
    std::size_t most_bytes = faults::live_bytes;
    for (std::size_t turn = 1;;) {
      try {
        const disarm at_exit;
        faults::countdown = settings.with_faults ? turn : 0;
        return call();
      } catch (const injected_fault&) {
        check();
      }
      // A few spare nodes may outlive a failure, and so change which allocation is the first.
      turn = faults::live_bytes > most_bytes ? 1 : turn + 1;
      most_bytes = std::max(most_bytes, faults::live_bytes);
    }
  }

  /// Passes the element to `call` as a copy, as a reference into the container, or as a temporary,
  /// which must be intact after a failure or a refusal.
  auto attempt_with(std::size_t label, auto call) {
    if constexpr (copyable) {
      if (pick.one_in(2)) {
        const std::size_t inside = position_of(label);
        return attempt(
            [&] { return call(inside < size() ? element_at(inside) : elements[label]); });
      }
    }
    element value = fresh(label);
    return attempt([&] {
      if constexpr (std::is_same_v<decltype(call(std::move(value))), bool>) {
        const bool taken = call(std::move(value));
        faults::countdown = 0;
        // NOLINTNEXTLINE(bugprone-use-after-move)
        require(taken || is(value, label), "a refused insert moved from its argument");
        return taken;
      } else {
        return call(std::move(value));
      }
    });
  }

  void check() {
    if constexpr (requires { actual.container(); }) {
      inspect(actual.container());
    } else {
      inspect(actual);
    }
    require(actual.size() == size() && actual.empty() == labels.empty(), "size");
    auto it = actual.cbegin();
    for (const std::size_t label : labels) require(is(*it++, label), "content");
    require(it == actual.cend(), "end");
    addresses.check(actual, labels);
  }

  choices& pick;
  plan settings;
  std::size_t universe;
  std::vector<element> elements;          // by label
  std::vector<std::size_t> value_labels;  // in a map, by the label of the key
  std::vector<std::size_t> labels;
  Container actual;
  address_book<Container> addresses{universe};

 private:
  struct disarm {
    ~disarm() { faults::countdown = 0; }
  };

  void step(std::size_t adds_in_eight) {
    const std::size_t kind = pick.below(16);
    addresses.expect_any_edit();
    if (kind < 10) {
      pick.below(8) < adds_in_eight ? add() : remove();
    } else if (kind < 14) {
      rearrange();
    } else if (kind == 14 || !pick.one_in(8)) {
      read();
      walk();
    } else {
      pass_around();
    }
    check();
  }

  void inspect(const auto& container) {
    detail::inspector::verify(container);
    tallest_ = std::max(tallest_, detail::inspector::height(container));
  }

  void walk() {
    const std::size_t from = pick.position(size() + 1);
    std::size_t to = pick.position(size() + 1);
    const typename Container::const_iterator start = actual.begin() + offset(from);
    auto it = start + (offset(to) - offset(from));
    require(it - start == offset(to) - offset(from), "iterator difference");
    require((it <=> start) == (to <=> from), "iterator order");
    require(actual.end() - it == offset(size() - to), "distance to the end");
    if (to < size()) require(is(start[offset(to) - offset(from)], labels[to]), "iterator[]");
    for (int i = 0; i < 100 && to > 0; ++i) require(is(*--it, labels[--to]), "iterator--");
  }

  // The operations of a regular value. Each leaves the content as it was.
  void pass_around() {
    if constexpr (copyable) {
      Container copy = attempt([&] { return actual; });
      require(copy == actual, "a copy differs");
      copy.clear();
      require(copy.empty() && (copy == actual) == labels.empty(), "clear");
      attempt([&] { actual = Container(actual); });
      addresses.forget();
      attempt([&] { copy = actual; });
      attempt([&] { actual = copy; });
      addresses.forget();
      check();
    }
    Container other = std::move(actual);
    require(actual.empty(), "a move leaves something behind");  // NOLINT(bugprone-use-after-move)
    swap(other, actual);
    other = std::move(actual);
    actual.swap(other);  // NOLINT(bugprone-use-after-move)
    if (pick.one_in(4)) attempt([&] { actual.shrink_to_fit(); });
  }

  std::size_t tallest_ = 0;
};

}  // namespace rankring::testing
