#pragma once

#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// No two rows of literals have the same values throughout. The rows are equally long, and share no variable.
class Unlike final : public Propagator {
public:
    explicit Unlike(Groups rows) : rows_(std::move(rows)), open_(rows_.size()) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Unlike>(*this); }
    std::span<const Literal> literals() const override { return rows_.all_members(); }
    Effort effort() const override { return Effort::WHOLE_BOARD; }
    bool builds_on_itself() const override { return true; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        for (int row = 0; row < rows_.size(); ++row)
            open_[row] = std::ranges::count(rows_[row], OPEN, [&](Literal lit) { return trail.truth(lit); });
        for (int whole = 0; whole < rows_.size(); ++whole)
            for (int other = 0; open_[whole] == 0 && other < rows_.size(); ++other)
                if (other != whole && open_[other] <= 1) compare(trail, whole, other, found);
    }

    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        for (int row : {inference.detail / rows_.size(), inference.detail % rows_.size()})
            for (Literal lit : rows_[row])
                if (variable_of(lit) != variable_of(inference.lit) && trail.truth_at(lit, moment) != OPEN)
                    causes.push_back(variable_of(lit));
    }

private:
    void compare(const Trail& trail, int whole, int other, std::vector<Inference>& found) const {
        Literal way_out = NONE;
        for (int place = 0; place < size_of(rows_[whole]); ++place) {
            const Value model = trail.truth(rows_[whole][place]), own = trail.truth(rows_[other][place]);
            if (own == OPEN)
                way_out = rows_[other][place] ^ model;
            else if (own != model)
                return;
        }
        found.push_back({way_out, whole * rows_.size() + other});
    }

    Groups rows_;
    std::vector<std::ptrdiff_t> open_; // by row
};

} // namespace cluegrid
