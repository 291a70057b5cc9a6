// The whole library.
#pragma once

#include "rankring/interval_ranking.hpp"
#include "rankring/optional_rank.hpp"
#include "rankring/ranked_map.hpp"
#include "rankring/ranking.hpp"
#include "rankring/ring.hpp"
#include "rankring/sequence.hpp"
#include "rankring/version.hpp"
#include "rankring/weighted_map.hpp"
#include "rankring/weighted_sequence.hpp"
