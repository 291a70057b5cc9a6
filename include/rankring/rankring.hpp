// The whole library.
#pragma once

#include "rankring/interval_ranking.hpp"
#include "rankring/ranking.hpp"
#include "rankring/ring.hpp"
#include "rankring/sequence.hpp"
