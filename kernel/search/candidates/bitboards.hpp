#pragma once

#include "restrictions.hpp"

namespace cluegrid {

// Backtracking with one bit board for each value. It gives nothing unless the board is small and all that is
// asked is that values differ. It stops early where clause learning would do better.
std::optional<FirstSolutions> search_bitboards(const Restrictions& restrictions);

} // namespace cluegrid
