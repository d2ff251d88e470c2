#pragma once

#include <array>

#include "../propagator.hpp"

namespace cluegrid {

// Each arm is a row of literals, and *reaches* as far as they are true. The reaches add up to `total`.
class Arms final : public Propagator {
public:
    static constexpr int ARMS = 4;
    struct Row {
        Literal first;
        int step, length;

        Literal operator[](int place) const { return first + step * place; }
        int size() const { return length; }
    };
    using Rows = std::array<Row, ARMS>;

    Arms(const Rows& arms, int total) : arms_(arms), total_(total) {
        literals_.reserve(arms[0].length + arms[1].length + arms[2].length + arms[3].length);
        for (const Row& row : arms)
            for (int place = 0; place < row.length; ++place) literals_.push_back(row[place]);
    }

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Arms>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    bool builds_on_itself() const override { return true; }

    Literal next_choice(const Trail& trail) override {
        measure(trail, trail.size());
        for (int arm = 0; arm < ARMS; ++arm)
            if (spans_[arm].least < spans_[arm].most) return arms_[arm][spans_[arm].least];
        return NONE;
    }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        const Span all = measure(trail, trail.size());
        if (all.least > total_) return found.push_back({NONE, detail(NONE, TOO_FAR)});
        if (all.most < total_) return found.push_back({NONE, detail(NONE, TOO_SHORT)});
        for (int arm = 0; arm < ARMS; ++arm) {
            const auto [least, most, grown] = spans_[arm];
            for (int place = least; place < most - (all.most - total_); ++place)
                if (trail.truth(arms_[arm][place]) == OPEN)
                    found.push_back({arms_[arm][place], detail(arm, TOO_SHORT)});
            if (least < most && all.least - least + grown > total_)
                found.push_back({negated(arms_[arm][least]), detail(arm, TOO_FAR)});
        }
    }

    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        const int own = inference.detail / 2 - 1;
        measure(trail, moment);
        for (int arm = 0; arm < ARMS; ++arm) {
            const auto [least, most, grown] = spans_[arm];
            if (inference.detail % 2 == TOO_FAR) {
                for (int place = 0; place < (arm == own ? grown : least); ++place)
                    if (place != least) causes.push_back(variable_of(arms_[arm][place]));
            } else if (arm != own && most < size_of(arms_[arm])) {
                causes.push_back(variable_of(arms_[arm][most]));
            }
        }
    }

private:
    enum Why { TOO_FAR, TOO_SHORT };
    struct Span {
        int least, most;
        int grown; // the least, once the first open literal is true
    };

    static int detail(int arm, Why why) { return 2 * (arm + 1) + why; }

    Span measure(const Trail& trail, int moment) {
        Span all{};
        for (int arm = 0; arm < ARMS; ++arm) {
            const auto row = arms_[arm];
            auto end_of = [&](int place, auto goes_on) {
                while (place < size_of(row) && goes_on(trail.truth_at(row[place], moment))) ++place;
                return place;
            };
            auto is_on = [](Value value) { return value == ON; };
            const int least = end_of(0, is_on),
                      most = end_of(least, [](Value value) { return value != OFF; });
            spans_[arm] = {least, most, least < most ? end_of(least + 1, is_on) : least};
            all.least += least;
            all.most += most;
        }
        return all;
    }

    Rows arms_;
    int total_;
    std::vector<Literal> literals_;
    std::array<Span, ARMS> spans_{};
};

} // namespace cluegrid
