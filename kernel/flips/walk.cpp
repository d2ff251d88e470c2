#include "walk.hpp"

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

    template <size_t vector_bytes> FLIPS_INLINE void run() {
        if (fits<std::int8_t>()) return run_blocks<Sieve<std::int8_t, vector_bytes>>();
        if (fits<std::int16_t>()) return run_blocks<Sieve<std::int16_t, vector_bytes>>();
        if (fits<std::int32_t>()) return run_blocks<Sieve<std::int32_t, vector_bytes>>();
        run_blocks<Sieve<std::int64_t, vector_bytes>>();
    }

private:
    // Line sums must fit. A window that did not would be safe, but would let every pattern through.
    template <class Lane> bool fits() const {
        constexpr Sum most = std::numeric_limits<Lane>::max();
        const Window window(problem_, best_.cost);
        return problem_.line_magnitude <= most && window.most - window.least <= 2 * most;
    }

    template <class BlockSieve> FLIPS_INLINE void run_blocks() {
        const std::uint64_t end = std::uint64_t{1} << free_cols_;
        if (free_cols_ < BlockSieve::low_cols) {
            for (std::uint64_t pattern = 0; pattern < end && !done(); ++pattern) consider(pattern);
            return;
        }
        BlockSieve sieve(problem_);
        for (size_t col = free_cols_; col < cols_.size(); ++col)
            if (cols_[col]) sieve.flip(col);

        std::array<std::uint8_t, BlockSieve::block_size> hopeful;
        std::uint64_t previous = 0;
        for (std::uint64_t block = 0; block < end && !done(); block = next(block + BlockSieve::block_size)) {
            for (std::uint64_t changed = block ^ previous; changed; changed &= changed - 1)
                sieve.flip(static_cast<size_t>(std::countr_zero(changed)));
            previous = block;
            const size_t sifted = sieve.sift(Window(problem_, best_.cost), hopeful);
            const size_t count = sieve.thin(hopeful, sifted);
            for (size_t k = 0; k < count; ++k)
                if (sieve.columns_allow(hopeful[k])) consider(block + hopeful[k]);
            pacer_.spend(problem_.rows * (2 + count) + sifted);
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

#ifdef __x86_64__
[[gnu::target("avx2")]] void run_with_avx2(Walk& search) { search.run<32>(); }
#endif

} // namespace

void walk(const Problem& problem, Flips cols, size_t free_cols, [[maybe_unused]] bool portable, Best& best,
          Pacer& pacer) {
    Walk search(problem, std::move(cols), free_cols, best, pacer);
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2")) return run_with_avx2(search);
#endif
    search.run<16>(); // SSE2 or NEON
}

} // namespace flips
