#pragma once

#include <cstdint>

#include "rankring/interval_ranking.hpp"
#include "rankring/ranking.hpp"

struct mixed_containers {
  rankring::ranking<std::uint64_t> keys;
  rankring::interval_ranking<std::uint64_t> ids;
};

int plain_part(mixed_containers& all);
int wide_part(mixed_containers& all);
int bare_part(mixed_containers& all);
int sanitized_part(mixed_containers& all);
