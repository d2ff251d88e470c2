#pragma once

#include <span>
#include <vector>

#include "literal.hpp"

namespace cluegrid {

// Clauses stored end to end, each watched by its first two literals. A clause is known by its offset.
// One of two literals is not stored, since its watches say all there is to it.
class Clauses {
public:
    struct Watch {
        int clause;      // or BINARY
        Literal blocker; // if this is true, the clause needs no look
    };
    static constexpr int BINARY = -1;

    // The glue of a learnt clause is how many decision levels it spans: the lower, the more useful.
    static constexpr int PERMANENT = 0, ALWAYS_KEPT_GLUE = 2;

    explicit Clauses(int variables) : variables_(variables) {}

    bool empty() const { return lists_.empty(); }
    int add(std::span<const Literal> literals, int glue);

    std::span<Literal> operator[](int clause) {
        return {store_.data() + clause + HEADER, static_cast<std::size_t>(store_[clause + SIZE])};
    }

    // Valid until that literal gets another watch. There must be some clause.
    std::span<Watch> watching(Literal lit) {
        return {lists_[lit].watches, static_cast<std::size_t>(lists_[lit].size)};
    }

    void watch(Literal lit, Watch watch) {
        List& list = lists_[lit];
        if (list.size == list.capacity) grow(list);
        list.watches[list.size++] = watch;
    }

    // Drops the literal's watches from `end` on.
    void cut_watches(Literal lit, const Watch* end) {
        lists_[lit].size = static_cast<int>(end - lists_[lit].watches);
    }

    void note_use(int clause) { store_[clause + USED] = true; }

    // Forgets the less useful half of the learnt clauses, except the `reasons`, whose offsets it updates.
    void reduce(const std::vector<int*>& reasons);

private:
    enum Header { SIZE, GLUE, USED, HEADER };

    struct List {
        Watch* watches;
        int size, capacity;
    };

    void grow(List& list);

    int variables_;
    std::vector<int> store_;
    std::vector<List> lists_; // by literal
    // The lists are cut from a few blocks: an allocation for each would cost more than a short search.
    std::vector<std::vector<Watch>> blocks_;
    std::span<Watch> unused_;
};

} // namespace cluegrid
