#include "walk.hpp"

#include <array>
#include <limits>

#include "judge.hpp"
#include "sieve.hpp"

namespace flips {
namespace {

class Walk {
public:
    Walk(const Problem& problem, Flips cols, size_t free_cols, Best& best, Pacer& pacer)
        : problem_(problem), cols_(std::move(cols)), free_cols_(free_cols), best_(best), pacer_(pacer),
          judge_(problem, best, pacer), least_cost_(problem.least_cost()),
          fixed_flips_(std::count(cols_.begin(), cols_.end(), 1)) {}

    void run(InstructionSet instructions) {
        if (fits<std::int16_t>()) return run_blocks<Sieve<std::uint16_t>>(instructions);
        if (fits<std::int32_t>()) return run_blocks<Sieve<std::uint32_t>>(instructions);
        run_blocks<Sieve<std::uint64_t>>(instructions);
    }

private:
    template <class Lane> bool fits() const {
        constexpr Sum most = std::numeric_limits<Lane>::max();
        const Window window(problem_, best_.cost);
        return problem_.line_magnitude <= most && window.most - window.least <= 2 * most;
    }

    template <class BlockSieve> void run_blocks(InstructionSet instructions) {
        const std::uint64_t end = std::uint64_t{1} << free_cols_;
        if (free_cols_ < BlockSieve::low_cols) {
            for (std::uint64_t pattern = 0; pattern < end && !done(); ++pattern) consider(pattern);
            return;
        }
        BlockSieve sieve(problem_, instructions);
        for (size_t col = free_cols_; col < cols_.size(); ++col)
            if (cols_[col]) sieve.flip(col);

        std::array<std::uint8_t, BlockSieve::block_size> hopeful;
        std::uint64_t previous = 0;
        for (std::uint64_t block = 0; block < end && !done(); block = next(block + BlockSieve::block_size)) {
            for (std::uint64_t changed = block ^ previous; changed; changed &= changed - 1)
                sieve.flip(static_cast<size_t>(std::countr_zero(changed)));
            previous = block;
            const auto [checked, kept] = sieve.sift(Window(problem_, best_.cost), hopeful);
            for (size_t k = 0; k < kept; ++k) consider(block + hopeful[k]);
            pacer_.spend(problem_.rows * (8 + checked));
        }
    }

    bool done() const { return best_.cost <= least_cost_; }

    // Skips blocks whose column flips alone are too many.
    std::uint64_t next(std::uint64_t block) const {
        if (problem_.objective != Objective::fewest_flips) return block;
        while (block >> free_cols_ == 0 && fixed_flips_ + std::popcount(block) >= best_.cost)
            block += std::uint64_t{1} << std::countr_zero(block);
        return block;
    }

    void consider(std::uint64_t pattern) {
        for (size_t col = 0; col < free_cols_; ++col) cols_[col] = pattern >> col & 1;
        judge_.consider(cols_);
    }

    const Problem& problem_;
    Flips cols_;
    const size_t free_cols_;
    Best& best_;
    Pacer& pacer_;
    Judge judge_;
    const Sum least_cost_, fixed_flips_;
};

} // namespace

void walk(const Problem& problem, Flips cols, size_t free_cols, InstructionSet instructions, Best& best,
          Pacer& pacer) {
    Walk(problem, std::move(cols), free_cols, best, pacer).run(instructions);
}

} // namespace flips
