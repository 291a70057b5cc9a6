#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>

/// What `std::inserter` makes for a ranking or a map. The standard one goes on after whatever
/// `insert` returns, which for a present key is somewhere else. This one keeps its place: it
/// remembers how many elements follow that, which is true of its copies too.
template <class Container>
  requires requires { typename Container::rankring_inserts_unique_keys; }
class std::insert_iterator<Container> {  // NOLINT(cert-dcl58-cpp): only for our own types
 public:
  using iterator_category = std::output_iterator_tag;
  using value_type = void;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = void;
  using container_type = Container;

  insert_iterator(Container& target, typename Container::iterator before)
      : container(std::addressof(target)), following_(target.end() - before) {}

  insert_iterator& operator=(const typename Container::value_type& element) {
    container->insert(place(), element);
    return *this;
  }

  insert_iterator& operator=(typename Container::value_type&& element) {
    container->insert(place(), std::move(element));
    return *this;
  }

  insert_iterator& operator*() noexcept { return *this; }
  insert_iterator& operator++() noexcept { return *this; }
  insert_iterator& operator++(int) noexcept { return *this; }

 protected:
  Container* container;  // NOLINT(readability-identifier-naming): the standard names it

 private:
  typename Container::iterator place() const noexcept {
    return container->end() - (std::min)(following_, std::ssize(*container));
  }

  difference_type following_;
};
