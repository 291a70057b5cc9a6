#pragma once

#include <cstddef>
#include <ranges>

#include "commands/open_list.hpp"
#include "commands/refusal.hpp"
#include "list.hpp"

namespace rankring::valkey::commands {

/// Puts members of another list, with their weights, into `destination` from `rank` on, and returns
/// how many were new. One that it has already is skipped if `merges`, and refused if not. If this
/// throws, none has arrived, so a command calls it before it removes them from their source.
std::size_t arrive(open_list& destination, std::size_t rank,
                   const std::ranges::sized_range auto& pairs, bool merges) {
  if (!merges) {
    for (const auto& [name, weight] : pairs) {
      if (destination->contains(name)) refuse("the destination has that member already");
    }
  }
  return insert_new(destination.edit(), rank, pairs);
}

}  // namespace rankring::valkey::commands
