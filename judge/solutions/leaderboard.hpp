// The four operations
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "solutions/table.hpp"
#include "solutions/vacancies.hpp"

namespace solution {

// Whether 32 bits, which are faster, do for a slot. All m moves may go to either end.
inline bool is_short(int64_t n, int64_t m) { return n + 2 * m < 2000000000; }

// The users in rank order. Ranks count from 1. A call with an absent `id`, or a taken `new_id`,
// returns 0 and changes nothing.
//
// Inside, `user` and `heir` are numbers of entries in `users_`. A slot's *holder* is that number
// for the user who is in it.
template <class Slot>
class leaderboard {
 public:
  // For at most `m` operations.
  leaderboard(int64_t n, int64_t m) : n_(Slot(n)), m_(Slot(m)) {
    for (auto& holders : ends_) holders.reserve(expected_);
  }

  int64_t id_at(int64_t rank) {
    const Slot packed_place = Slot(rank) - moves_to(top);  // rank_of_slot, backward
    const Slot slot = vacated_.unpack(packed_place);
    if (!is_original(slot)) return users_.key(holder_at_an_end(slot));
    const Slot renaming = renamed_.find(hash_(slot));
    return renaming == no_entry ? slot : users_.key(renamed_.value(renaming));
  }

  int64_t rank_of(int64_t wanted) {
    const hashed id = hash_(wanted);
    const Slot slot = slot_of(id, users_.find(id));
    return slot == none ? 0 : rank_of_slot(slot);
  }

  // Returns the rank that the user had.
  int64_t move(int64_t mover, bool to_top) {
    const hashed id = hash_(mover);
    Slot user = users_.find(id);
    const Slot slot = slot_of(id, user);
    if (slot == none) return 0;
    if (user == no_entry) user = users_.add(id);

    // The end is an index, because the processor cannot predict an `if (to_top)`.
    const Slot moves_to_top = moves_to(top);
    const Slot fresh_slot[] = {n_ + 1 + moves_to(bottom), -moves_to_top};
    const int end = to_top ? top : bottom;
    users_.value(user) = fresh_slot[end];
    ends_[end].push_back(user);

    const Slot vacated_below = vacated_.vacate(slot);
    return slot + moves_to_top - vacated_below;  // as in rank_of_slot, but before the move
  }

  // Returns the user's rank.
  int64_t rename(int64_t from, int64_t to) {
    const hashed id = hash_(from);
    const hashed new_id = hash_(to);
    const Slot user = users_.find(id);
    Slot heir = users_.find(new_id);
    const Slot slot = slot_of(id, user);
    if (slot == none || slot_of(new_id, heir) != none) return 0;
    if (heir == no_entry) heir = users_.add(new_id);
    users_.value(heir) = slot;

    if (user == no_entry) {
      // The slot's first user is renamed. Its entry in `renamed_` also marks the old id as free.
      const Slot renaming = renamed_.add(id);
      renamed_.value(renaming) = heir;
    } else {
      users_.value(user) = none;
      holder(slot) = heir;
    }
    return rank_of_slot(slot);
  }

 private:
  enum { bottom, top };
  enum : Slot { none = std::numeric_limits<Slot>::max() };  // no slot

  Slot moves_to(int end) const { return Slot(ends_[end].size()); }
  bool is_original(int64_t slot) const { return 1 <= slot && slot <= n_; }

  // After t moves to the top, the line starts at slot 1 - t.
  Slot rank_of_slot(Slot slot) { return slot + moves_to(top) - vacated_.count_below(slot); }

  // The slot of an id whose entry is `user`, or `none` if nobody has the id. An id with no entry is
  // in the slot of the same number, unless it was given up there.
  Slot slot_of(hashed id, Slot user) {
    if (user != no_entry) return users_.value(user);
    const bool untouched = is_original(id.key) && renamed_.find(id) == no_entry;
    return untouched ? Slot(id.key) : Slot{none};
  }

  Slot& holder_at_an_end(Slot slot) {
    return slot < 1 ? ends_[top][size_t(-slot)] : ends_[bottom][size_t(slot - n_ - 1)];
  }

  // For a slot that a move or a rename has filled.
  Slot& holder(Slot slot) {
    return is_original(slot) ? renamed_.value(renamed_.find(hash_(slot))) : holder_at_an_end(slot);
  }

  Slot n_, m_;
  size_t expected_ = size_t(std::min<Slot>(m_, 1000000));  // a mistyped m must not use up memory
  hasher hash_;
  table<int64_t, Slot> users_{expected_, hash_};  // id -> slot or `none`, once it moves or is taken
  table<Slot, Slot> renamed_{expected_, hash_};   // slot from 1 to n -> holder, after a rename
  std::vector<Slot> ends_[2];                     // holders of n + 1, n + 2, ... and of 0, -1, ...
  vacancies<Slot> vacated_{n_, m_, expected_};
};

}  // namespace solution
