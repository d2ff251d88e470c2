#pragma once

#include <span>
#include <vector>

#include "literal.hpp"

namespace cluegrid {

// Clauses stored end to end, each watched by its first two literals. A clause is known by its offset.
class Clauses {
public:
    struct Watch {
        int clause;
        Literal blocker; // if this is true, the clause needs no look
    };

    // The glue of a learnt clause is how many decision levels it spans: the lower, the more useful.
    static constexpr int PERMANENT = 0, ALWAYS_KEPT_GLUE = 2;

    explicit Clauses(int variables) : watches_(2 * variables) {}

    int add(std::span<const Literal> literals, int glue);

    std::span<Literal> operator[](int clause) {
        return {store_.data() + clause + HEADER, static_cast<std::size_t>(store_[clause + SIZE])};
    }

    std::vector<Watch>& watching(Literal lit) { return watches_[lit]; }

    void note_use(int clause) { store_[clause + USED] = true; }

    // Forgets the less useful half of the learnt clauses, except the `reasons`, whose offsets it updates.
    void reduce(const std::vector<int*>& reasons);

private:
    enum Header { SIZE, GLUE, USED, HEADER };

    std::vector<int> store_;
    std::vector<std::vector<Watch>> watches_;
};

} // namespace cluegrid
