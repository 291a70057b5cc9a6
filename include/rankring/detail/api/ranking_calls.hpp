#pragma once

#include <utility>

#include "rankring/detail/api/key_calls.hpp"

namespace rankring::detail {

/// The inserts of both rankings, which take a key alone. `Base` has the calls of `key_calls`.
template <class Base>
class ranking_calls : public Base {
 protected:
  template <class K>
  using key_to_find = typename Base::template key_to_find<K>;
  template <class K>
  using key_to_store = typename Base::template key_to_store<K>;

 public:
  using Base::Base;
  using typename Base::key_type;
  using typename Base::size_type;

  /// These five add `key`. They return false, and change nothing, if it is present.
  template <class K = key_type>
  bool push_front(key_to_store<K>&& key) {
    return this->add("push_front", end_of_list::front, std::forward<decltype(key)>(key));
  }

  template <class K = key_type>
  bool push_back(key_to_store<K>&& key) {
    return this->add("push_back", end_of_list::back, std::forward<decltype(key)>(key));
  }

  template <class K = key_type>
  bool insert_at(size_type rank, key_to_store<K>&& key) {
    return this->add("insert_at", Base::narrow(this->check_gap("insert_at", rank)),
                     std::forward<decltype(key)>(key));
  }

  template <class A = key_type, class K = key_type>
  bool insert_before(const key_to_find<A>& anchor, key_to_store<K>&& key) {
    return this->add_beside("insert_before", anchor, side::before,
                            std::forward<decltype(key)>(key));
  }

  template <class A = key_type, class K = key_type>
  bool insert_after(const key_to_find<A>& anchor, key_to_store<K>&& key) {
    return this->add_beside("insert_after", anchor, side::after, std::forward<decltype(key)>(key));
  }
};

}  // namespace rankring::detail
