#include "clauses.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace cluegrid {

int Clauses::add(std::span<const Literal> literals, int glue) {
    const int clause = size_of(store_);
    store_.insert(store_.end(), {size_of(literals), glue, false});
    store_.insert(store_.end(), literals.begin(), literals.end());
    if (literals.size() < 2) return clause;
    for (int side : {0, 1}) {
        auto& watches = watches_[literals[side]];
        if (watches.empty()) watches.reserve(4);
        watches.push_back({clause, literals[1 - side]});
    }
    return clause;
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
    for (auto& watches : watches_) watches.clear();
    for (int clause : all)
        if (old[clause + USED] != FORGOTTEN)
            old[clause + USED] =
                add(std::span(old).subspan(clause + HEADER, old[clause + SIZE]), old[clause + GLUE]);
    for (int* reason : reasons) *reason = old[*reason + USED];
}

} // namespace cluegrid
