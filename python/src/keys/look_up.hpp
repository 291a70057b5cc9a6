// Finding keys of either kind in a container.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "keys/id_key.hpp"
#include "keys/object_key.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

template <class Items>
using key_for = std::conditional_t<holds_objects<Items>, object_key, id_key>;

template <class Items>
bool is_present(const guarded<Items>& self, key_for<Items>& key) {
  return key.resolve(self, [&](auto probe) { return self.items().contains(probe); });
}

/// The index of a key in iteration order.
template <class Items>
std::optional<std::size_t> index_of(const guarded<Items>& self, key_for<Items>& key) {
  return key.resolve(self, [&](auto probe) {
    if constexpr (is_ring<Items>) {
      return self.items().distance_to(probe);
    } else {
      return self.items().rank_of(probe);
    }
  });
}

/// The position of a key in the stored order. Only in a ring does it differ from the index.
template <class Items>
std::optional<std::size_t> position_of(const guarded<Items>& self, key_for<Items>& key) {
  return key.resolve(self, [&](auto probe) { return self.stored().rank_of(probe); });
}

/// Returns `change(items, probe)`, an edit that does nothing, and is false, if the key is absent.
template <class Items>
auto edit_by_key(guarded<Items>& self, key_for<Items>& key, auto change) {
  return key.resolve(self, [&](auto probe) {
    return self.edit([&](Items& items) { return change(items, probe); });
  });
}

/// Repeats `look_up` until no edit has come in between, so that all its results hold at once.
auto consistently(const guard& container, auto look_up) {
  for (;;) {
    const std::uint64_t edits = container.edits();
    auto result = look_up();
    if (container.edits() == edits) return result;
  }
}

/// Some keys, resolved all at once.
template <class Items>
class key_batch {
 public:
  key_batch(const guarded<Items>& self, std::vector<reference> objects)
      : objects_(std::move(objects)) {
    keys_.reserve(objects_.size());
    for (const reference& object : objects_) {
      keys_.emplace_back(self, object.get());
      allow_interrupt(keys_.size());
    }
    present_ = consistently(self, [&] {
      std::vector<bool> present;
      present.reserve(keys_.size());
      for (key_for<Items>& key : keys_) present.push_back(is_present(self, key));
      return present;
    });
  }

  /// What the library takes for the keys that are present, or for those that are not.
  auto probes(bool present) {
    std::vector<decltype(keys_[0].get())> chosen;
    chosen.reserve(static_cast<std::size_t>(std::count(present_.begin(), present_.end(), present)));
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      if (present_[i] == present) chosen.push_back(keys_[i].get());
    }
    return chosen;
  }

  /// The ranks of the keys that are present, in order and each once.
  std::vector<std::size_t> ranks_in(const guarded<Items>& self) {
    std::vector<std::size_t> ranks;
    for (const auto& probe : probes(true)) ranks.push_back(self.items().rank_of(probe).value_or(0));
    std::ranges::sort(ranks);
    ranks.erase(std::unique(ranks.begin(), ranks.end()), ranks.end());
    return ranks;
  }

 private:
  std::vector<reference> objects_;
  std::vector<key_for<Items>> keys_;
  std::vector<bool> present_;
};

}  // namespace rankring::python
