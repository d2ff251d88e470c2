#pragma once

#include <cstdint>
#include <utility>

#include "../propagator.hpp"

namespace cluegrid {

// One of some *ways* holds. Each lists literals that are then true. Of the first `closed` literals, those
// that it does not list are then false.
class Ways final : public Propagator {
public:
    // each_listed(way, list) calls list(index) for each literal that the way lists.
    template <class EachListed>
    Ways(std::vector<Literal> literals, int closed, int ways, EachListed each_listed)
        : size_(size_of(literals)), closed_(closed), ways_(ways), words_(ways / 64 + 1) {
        Table table{std::move(literals), std::vector<Word>(static_cast<std::size_t>(size_) * words_)};
        for (int way = 0; way < ways; ++way) {
            Word* const listing = table.listing.data() + static_cast<std::size_t>(way / 64) * size_;
            each_listed(way, [&](int index) { listing[index] |= Word{1} << way % 64; });
        }
        table_ = std::make_shared<const Table>(std::move(table));
    }

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Ways>(*this); }
    std::span<const Literal> literals() const override { return table_->literals; }
    Literal next_choice(const Trail& trail) override;
    void propagate(const Trail& trail, std::vector<Inference>& found) override;
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override;

private:
    using Word = std::uint64_t;
    struct Table {
        std::vector<Literal> literals;
        std::vector<Word> listing; // by word and literal, a bit for each way that lists it
    };

    const Word* listing(int word) const {
        return table_->listing.data() + static_cast<std::size_t>(word) * size_;
    }
    Word all_ways(int word) const { return word + 1 < words_ ? ~Word{0} : (Word{1} << ways_ % 64) - 1; }
    Word fitting(int index, Value value, int word) const;

    int size_, closed_, ways_, words_;
    std::shared_ptr<const Table> table_;
    std::vector<Word> left_;
    std::vector<int> candidates_;
};

} // namespace cluegrid
