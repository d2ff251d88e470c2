// On rows of bits, a number's cells are read in a few steps, and nothing has to be built first.

#include "windows.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace cluegrid {
namespace {

using Word = std::uint64_t;

// A band is the part of a row that one word looks after. It also has a copy of the cells to either side.
constexpr int BAND_COLS = 56, MARGIN = 4;
constexpr Word OWN_BITS = ((Word{1} << BAND_COLS) - 1) << MARGIN;

constexpr auto BITS_SET = [] {
    std::array<std::uint8_t, 512> counts{};
    for (unsigned block = 0; block < counts.size(); ++block) counts[block] = std::popcount(block);
    return counts;
}();

class Windows {
public:
    Windows(int rows, int cols, unsigned shape, std::span<int> numbers)
        : rows_(rows), cols_(cols), shape_(shape), numbers_(numbers), lacking_(numbers.size()),
          spare_(numbers.size()), stride_((cols + BAND_COLS - 1) / BAND_COLS + 1),
          bands_((rows + 2 * MARGIN) * stride_), changed_{0, size_of(bands_) - 1} {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; col += BAND_COLS) {
                const int at = (row + MARGIN) * stride_ + col / BAND_COLS,
                          width = std::min(cols - col, BAND_COLS);
                Word numbered = 0;
                for (int k = 0; k < width; ++k) numbered |= Word{numbers[row * cols + col + k] != NONE} << k;
                toggle(&Band::open, at, ((Word{1} << width) - 1) << MARGIN);
                toggle(&Band::unmet, at, numbered << MARGIN);
                bands_[at].changed = OWN_BITS;
                bands_[at].first_cell = row * cols + col - MARGIN;
            }
        }
        for (int other = 0; other < size_of(overlaps_); ++other)
            for (int cell = 0; cell < 9; ++cell)
                if (const int row = cell / 3 + 2 - other / 5, col = cell % 3 + 2 - other % 5;
                    0 <= row && row < 3 && 0 <= col && col < 3)
                    overlaps_[other] |= (shape >> (3 * row + col) & 1) << cell;
    }

    bool settle(Pulse& pulse) {
        for (;;) {
            if (const auto place = next(&Band::changed, changed_)) {
                if (!look_at(*place)) return false;
            } else if (const auto number = next(&Band::uncompared, uncompared_)) {
                compare(*number);
            } else {
                return true;
            }
            pulse.tick();
        }
    }

    std::vector<Literal> facts() const {
        std::vector<Literal> found(numbers_.size() + 1);
        int count = 0;
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; col += BAND_COLS) {
                const Band& band = bands_[(row + MARGIN) * stride_ + col / BAND_COLS];
                for (int bit = MARGIN; bit < MARGIN + std::min(cols_ - col, BAND_COLS); ++bit) {
                    found[count] = literal(band.first_cell + bit, band.on >> bit & 1);
                    count += ~band.open >> bit & 1;
                }
            }
        }
        found.resize(count);
        return found;
    }

private:
    struct Band {
        Word open, on;
        Word unmet;               // numbers that have open cells
        Word changed, uncompared; // since the number there was last looked at, and compared with others
        int first_cell;           // that of bit 0
    };
    using Plane = Word Band::*;

    struct Place {
        int band, bit;
    };
    struct Span {
        int first, last; // no band outside it has work waiting
    };

    int cell_at(Place place) const { return bands_[place.band].first_cell + place.bit; }

    // A spare band lies between rows, so that none wraps round.
    void toggle(Plane plane, int band, Word bits) {
        bands_[band].*plane ^= bits;
        if (stride_ == 2) return;
        bands_[band - 1].*plane ^= bits << BAND_COLS;
        bands_[band + 1].*plane ^= bits >> BAND_COLS;
    }

    // The square of this side round a place, row by row.
    template <int SIDE> unsigned block(Plane plane, Place place) const {
        unsigned bits = 0;
        for (int row = 0; row < SIDE; ++row) {
            const Word word = bands_[place.band + (row - SIDE / 2) * stride_].*plane;
            bits |= (word >> (place.bit - SIDE / 2) & ((1u << SIDE) - 1)) << SIDE * row;
        }
        return bits;
    }

    std::optional<Place> next(Plane plane, Span& waiting) {
        for (; waiting.first <= waiting.last; ++waiting.first) {
            Band& band = bands_[waiting.first];
            if (const Word bits = band.*plane & band.unmet & OWN_BITS) {
                band.*plane = bits & (bits - 1);
                return Place{waiting.first, std::countr_zero(bits)};
            }
        }
        waiting = {size_of(bands_), 0};
        return std::nullopt;
    }

    // Of open cells in the block round a place.
    void assign(Place place, unsigned cells, bool value) {
        for (int row = 0; row < 3; ++row) {
            const int band = place.band + (row - 1) * stride_;
            const Word bits = Word{cells >> 3 * row & 7} << (place.bit - 1),
                       near = bits << 1 | bits | bits >> 1;
            toggle(&Band::open, band, bits);
            toggle(&Band::on, band, bits * value);
            for (int each : {band - stride_, band, band + stride_}) {
                bands_[each].changed |= near;
                if (stride_ == 2) continue;
                bands_[each - 1].changed |= near << BAND_COLS;
                bands_[each + 1].changed |= near >> BAND_COLS;
            }
        }
        changed_ = {std::min(changed_.first, place.band - 2 * stride_ - 1),
                    std::max(changed_.last, place.band + 2 * stride_ + 1)};
    }

    bool look_at(Place place) {
        const int cell = cell_at(place);
        const unsigned open = block<3>(&Band::open, place) & shape_;
        const int lacking = numbers_[cell] - BITS_SET[block<3>(&Band::on, place) & shape_];
        const int spare = BITS_SET[open] - lacking;
        if (lacking > 0 && spare > 0) {
            lacking_[cell] = lacking, spare_[cell] = spare;
            bands_[place.band].uncompared |= Word{1} << place.bit;
            uncompared_ = {std::min(uncompared_.first, place.band), std::max(uncompared_.last, place.band)};
            return true;
        }
        numbers_[cell] = NONE;
        toggle(&Band::unmet, place.band, Word{1} << place.bit);
        assign(place, open, lacking > 0);
        return lacking >= 0 && spare >= 0;
    }

    // Each shared cell is either one that the first number lacks, or one that the second can spare. If there
    // are just enough of those, the first has none left for its other cells, and nor has the second.
    void compare(Place place) {
        constexpr int MIDDLE = 12;
        const int cell = cell_at(place), lacking = lacking_[cell], spare = spare_[cell];
        const unsigned open = block<3>(&Band::open, place) & shape_;
        for (unsigned others = block<5>(&Band::unmet, place) ^ 1u << MIDDLE; others; others &= others - 1) {
            const int where = std::countr_zero(others), down = where / 5 - 2, right = where % 5 - 2;
            const int other = cell + down * cols_ + right, shared = BITS_SET[open & overlaps_[where]];
            const int if_off = lacking + spare_[other], if_on = spare + lacking_[other];
            if (shared != std::min(if_off, if_on) || if_off == if_on) continue;
            const Place there{place.band + down * stride_, place.bit + right};
            const unsigned theirs = block<3>(&Band::open, there) & shape_ & ~overlaps_[2 * MIDDLE - where];
            assign(there, theirs, if_off < if_on);
            assign(place, open & ~overlaps_[where], if_on < if_off);
            bands_[place.band].changed |= Word{1} << place.bit; // It has not met all the others yet.
            return;
        }
    }

    int rows_, cols_;
    unsigned shape_;
    std::span<int> numbers_;
    std::vector<std::int8_t> lacking_, spare_; // how many of a number's open cells are to be on, and off
    int stride_;
    std::vector<Band> bands_;
    Span changed_, uncompared_{size_of(bands_), 0};
    std::array<unsigned, 25>
        overlaps_{}; // by another number's place in a 5x5 block, the cells that it counts
};

} // namespace

std::optional<std::vector<Literal>> settle_windows(int rows, int cols, unsigned shape, std::span<int> numbers,
                                                   Pulse& pulse) {
    Windows windows(rows, cols, shape, numbers);
    return windows.settle(pulse) ? std::optional(windows.facts()) : std::nullopt;
}

} // namespace cluegrid
