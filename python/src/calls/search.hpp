// Finding a value in a container without keys, which takes a scan. It goes on after an edit.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "calls/by_value.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/positions.hpp"
#include "interpreter/stack.hpp"
#include "operations/elements.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"
#include "state/lifetime.hpp"
#include "state/walk.hpp"

namespace rankring::python {

template <class Items>
struct search_calls {
  using self_type = guarded<Items>;

  struct match {
    std::size_t index;
    reference element;
  };

  static std::optional<match> next_match(walk<Items>& elements, handle value) {
    for (;;) {
      const std::size_t index = elements.rest()[0];
      allow_interrupt(index + 1);
      auto element = elements.next();
      if (!element) return std::nullopt;
      if (equal(object_in(*element), value)) return match{index, reference(object_in(*element))};
    }
  }

  static std::optional<match> first_match(const self_type& self, handle value, stride indexes) {
    walk<Items> elements(self, indexes, on_edit::go_on);
    return next_match(elements, value);
  }

  static int contains(handle self, handle value) noexcept {
    return entry_point(
        -1, [&] { return first_match(content_of<Items>(self), value, onward_from(0)) ? 1 : 0; });
  }

  static std::optional<std::size_t> search(const self_type& self, handle value, bounds wanted) {
    const stride indexes = wanted.in(self);
    const auto found =
        first_match(self, value, wanted.has_end() ? indexes : onward_from(indexes.start));
    if (!found) return std::nullopt;
    return found->index;
  }

  static std::size_t count(const self_type& self, handle value) {
    walk<Items> elements(self, onward_from(0), on_edit::go_on);
    std::size_t matches = 0;
    while (next_match(elements, value)) ++matches;
    return matches;
  }

  /// Removes the object that proved equal, also if an edit has moved it since.
  static bool erase(self_type& self, handle value) {
    const auto found = first_match(self, value, onward_from(0));
    if (!found) return false;
    const auto is_found = [&](const auto& element) {
      return object_in(element) == found->element.get();
    };
    const auto first = self.items().begin();
    const auto last = self.items().end();
    auto at = first + static_cast<std::ptrdiff_t>(std::min(found->index, self.size()));
    if (at == last || !is_found(*at)) at = std::find_if(first, last, is_found);
    if (at != last) erase_at(self, position(at - first));
    return true;
  }
};

template <class Items>
void bind_search(binding& bound) {
  using calls = search_calls<Items>;
  bound.as_sequence.sq_contains = calls::contains;
  bind_by_value<Items, calls>(bound);
}

}  // namespace rankring::python
