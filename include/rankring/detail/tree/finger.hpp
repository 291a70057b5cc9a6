#pragma once

namespace rankring::detail {

/// Marks the one inner leaf whose latest edits the branches have not heard of. A sequence thus
/// spares the descent and the climb for further edits in that leaf, and a move to an end puts its
/// climb off until the next edit has to wait for memory. Reads correct for it, and never move it.
///
///   F1  `leaf` is null, or a leaf that is neither the first nor the last.
///   F2  The branches count `start` before that leaf.
///   F3  The leaf holds `lag` more than the branches count for it. That wraps around.
///
/// A `counted` position here starts from the second leaf, as those of the branches do (T2).
template <class Leaf>
struct finger {
  using count_type = typename Leaf::measure_type::count_type;

  bool touches(count_type counted) const noexcept { return leaf && counted - start < leaf->used; }

  /// Where the branches have an element that the finger does not touch.
  count_type in_branches(count_type counted) const noexcept {
    return counted - lag * (counted > start);
  }

  /// How many elements are before a leaf, if the branches count `before` there.
  count_type corrected(count_type before) const noexcept {
    return before + (before > start ? lag : 0);
  }

  Leaf* leaf = nullptr;
  count_type start = 0;
  count_type lag = 0;
};

/// In its place, in a tree that has none.
struct no_finger {};

}  // namespace rankring::detail
