#include "clauses.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace cluegrid {

int Clauses::add(std::span<const Literal> literals, int glue) {
    if (lists_.empty()) lists_.resize(2 * variables_);
    const int clause = literals.size() == 2 ? BINARY : size_of(store_);
    if (clause != BINARY) {
        store_.insert(store_.end(), {size_of(literals), glue, false});
        store_.insert(store_.end(), literals.begin(), literals.end());
    }
    if (literals.size() > 1)
        for (int side : {0, 1}) watch(literals[side], {clause, literals[1 - side]});
    return clause;
}

void Clauses::grow(List& list) {
    constexpr int SHORTEST_LIST = 4, SMALLEST_BLOCK = 512, MOST_DOUBLINGS = 8;
    list.capacity = std::max(SHORTEST_LIST, 2 * list.capacity);
    if (size_of(unused_) < list.capacity) {
        const int usual = SMALLEST_BLOCK << std::min(size_of(blocks_), MOST_DOUBLINGS);
        unused_ = blocks_.emplace_back(std::max(usual, list.capacity));
    }
    std::copy_n(list.watches, list.size, unused_.data());
    list.watches = unused_.data();
    unused_ = unused_.subspan(list.capacity);
}

void Clauses::reduce(const std::vector<int*>& reasons) {
    constexpr int FORGOTTEN = -1;
    std::vector<int> all, doubtful;
    for (int clause = 0; clause < size_of(store_); clause += HEADER + store_[clause + SIZE]) {
        all.push_back(clause);
        if (store_[clause + GLUE] > ALWAYS_KEPT_GLUE) doubtful.push_back(clause);
    }
    auto rank = [&](int clause) {
        return std::tuple(!store_[clause + USED], store_[clause + GLUE], -clause);
    };
    std::sort(doubtful.begin(), doubtful.end(), [&](int a, int b) { return rank(a) < rank(b); });
    for (int clause : std::span(doubtful).subspan(doubtful.size() / 2)) store_[clause + USED] = FORGOTTEN;
    for (int* reason : reasons) store_[*reason + USED] = true;

    // Each survivor leaves its new offset behind in its old header.
    std::vector<int> old = std::exchange(store_, {});
    auto is_stored = [](Watch watch) { return watch.clause != BINARY; };
    for (Literal lit = 0; lit < size_of(lists_); ++lit) {
        const auto watches = watching(lit);
        cut_watches(lit, std::remove_if(watches.data(), watches.data() + watches.size(), is_stored));
    }
    for (int clause : all)
        if (old[clause + USED] != FORGOTTEN)
            old[clause + USED] =
                add(std::span(old).subspan(clause + HEADER, old[clause + SIZE]), old[clause + GLUE]);
    for (int* reason : reasons) *reason = old[*reason + USED];
}

} // namespace cluegrid
