#include "descent.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <random>

namespace flips {
namespace {

// The standard fixes this engine's output, so every machine makes the same attempts.
using Random = std::mt19937_64;

// A grid after some flips. Lines are numbered rows first.
class Position {
public:
    explicit Position(const Problem& problem)
        : problem_(&problem), flipped_(problem.rows + problem.cols), sums_(flipped_.size()) {
        for (size_t i = 0; i < problem.rows; ++i) {
            for (size_t j = 0; j < problem.cols; ++j) {
                sums_[i] += problem.row(i)[j];
                sums_[problem.rows + j] += problem.row(i)[j];
            }
        }
    }

    void shake(size_t flip_count, Random& random, Pacer& pacer) {
        while (flip_count--) flip(random() % sums_.size(), pacer);
    }

    // Flipping a negative line raises the total, so this ends. Flipping a zero-sum line does not, so
    // the strict rule gets a limited number of such sweeps and may fail.
    bool settle(Random& random, Pacer& pacer) {
        for (int sideways_sweeps = 0; sideways_sweeps < 64; ++sideways_sweeps) {
            while (flip_negative_lines(pacer)) {
            }
            if (!problem_->strict || std::count(sums_.begin(), sums_.end(), 0) == 0) return true;
            for (size_t line = 0; line < sums_.size(); ++line)
                if (sums_[line] == 0 && random() % 2) flip(line, pacer);
        }
        return false;
    }

    // The cost and the flips, in the spelling with fewer of them.
    Best answer() const {
        const auto rows = static_cast<std::ptrdiff_t>(problem_->rows);
        Flips lines = flipped_;
        if (2 * std::count(lines.begin(), lines.end(), 1) > std::ssize(lines))
            for (auto& line : lines) line ^= 1;
        const Sum total = std::accumulate(sums_.begin(), sums_.begin() + rows, Sum{0});
        return {problem_->cost(total, std::count(lines.begin(), lines.end(), 1)),
                Flips(lines.begin(), lines.begin() + rows), Flips(lines.begin() + rows, lines.end())};
    }

private:
    bool flip_negative_lines(Pacer& pacer) {
        bool any = false;
        for (size_t line = 0; line < sums_.size(); ++line) {
            if (sums_[line] >= 0) continue;
            flip(line, pacer);
            any = true;
        }
        pacer.spend(sums_.size());
        return any;
    }

    void flip(size_t line, Pacer& pacer) {
        const size_t rows = problem_->rows, cols = problem_->cols;
        const bool is_row = line < rows;
        const size_t length = is_row ? cols : rows, first_crossing = is_row ? rows : 0;
        const size_t start = is_row ? line * cols : line - rows, stride = is_row ? 1 : cols;
        for (size_t k = 0; k < length; ++k) {
            const Sum sign = 1 - 2 * (flipped_[line] ^ flipped_[first_crossing + k]);
            sums_[first_crossing + k] -= 2 * sign * problem_->cells[start + k * stride];
        }
        sums_[line] = -sums_[line];
        flipped_[line] ^= 1;
        pacer.spend(length);
    }

    const Problem* problem_;
    Flips flipped_;
    std::vector<Sum> sums_;
};

} // namespace

void descend(const Problem& problem, size_t attempts, std::uint64_t seed, Best& best, Pacer& pacer) {
    Random random(seed);
    const size_t lines = problem.rows + problem.cols;
    Position home(problem);
    std::optional<Sum> home_cost;
    if (seed == 0)
        pacer.grant_grace(); // so that even the shortest timeout usually has an answer
    else
        home.shake(2 * lines, random, pacer);

    for (size_t attempt = 0; attempt < attempts && best.cost > problem.least_cost(); ++attempt) {
        Position position = home;
        if (attempt > 0) position.shake(1 + random() % (home_cost ? lines / 4 + 1 : lines), random, pacer);
        if (!position.settle(random, pacer)) continue;
        Best answer = position.answer();
        if (home_cost && answer.cost > *home_cost) continue;
        home = std::move(position);
        home_cost = answer.cost;
        if (answer.cost < best.cost) best = std::move(answer);
    }
}

} // namespace flips
