// A line is a word of bits, so all the starts of a run are tried at once.

#include "lines.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "../agenda.hpp"

namespace cluegrid {
namespace {

using Word = std::uint64_t;

// The places that may be off, and that may be on. One more, which is off, follows the line.
using Options = std::array<Word, 2>;

// Where one can get to from these places, by passing those that are `off`.
Word onwards(Word from, Word off) { return from | (((from & off) + off) ^ off); }

Word backwards(Word from, Word off) {
    for (int step = 1; step < 64; step *= 2) {
        from |= from >> step & off;
        off &= off >> step;
    }
    return from;
}

// Joins `length` copies of the bits, each shifted one further.
template <class Join> Word repeated(Word bits, int length, Join join_shifted) {
    int done = 1;
    for (; 2 * done <= length; done *= 2) bits = join_shifted(bits, done);
    return join_shifted(bits, length - done);
}

// What some way of laying the runs uses. Nothing at all if there is no way.
Options used(Options options, int size, std::span<const int> lengths) {
    const auto [off, on] = options;
    std::array<Word, LONGEST_SETTLED_LINE / 2 + 2> reached, starts; // by run
    reached[0] = onwards(1, off);
    for (int run = 0; const int length : lengths) {
        const Word room = repeated(on, length, [](Word bits, int by) { return bits & bits >> by; });
        starts[run] = reached[run] & room & off >> length;
        reached[run + 1] = onwards(starts[run] << (length + 1), off);
        ++run;
    }
    Word ahead = backwards(Word{2} << size, off); // from where the remaining runs can be laid
    Options found{reached[lengths.size()] & ahead >> 1 & off, 0};
    for (int run = size_of(lengths) - 1; run >= 0; --run) {
        const Word viable = starts[run] & ahead >> (lengths[run] + 1);
        ahead = backwards(viable, off);
        found[OFF] |= viable << lengths[run] | (reached[run] & ahead >> 1 & off);
        found[ON] |= repeated(viable, lengths[run], [](Word bits, int by) { return bits | bits << by; });
    }
    return ahead & 1 ? found : Options{};
}

} // namespace

std::optional<std::vector<Value>> settle_lines(const Groups& lines, const Groups& runs, int places,
                                               Pulse& pulse) {
    const Groups crossings = Groups::gathered(places, [&](auto visit) {
        for (int line = 0; line < lines.size(); ++line)
            for (int at = 0; const int place : lines[line]) visit(place, 64 * line + at++);
    });
    std::vector<Value> values(places, OPEN);
    std::vector<Options> options;
    Agenda agenda(lines.size());
    for (int line = 0; line < lines.size(); ++line) {
        const Word end = Word{1} << lines[line].size();
        options.push_back({2 * end - 1, end - 1});
        agenda.add(line);
    }
    while (!agenda.empty()) {
        const int line = agenda.take();
        const auto [off, on] = used(options[line], size_of(lines[line]), runs[line]);
        if (!off) return std::nullopt;
        for (Word news = options[line][OFF] & options[line][ON] & ~(off & on); news; news &= news - 1) {
            const int at = std::countr_zero(news), place = lines[line][at];
            const bool value = on >> at & 1;
            values[place] = Value{value};
            for (int crossing : crossings[place]) {
                options[crossing / 64][!value] &= ~(Word{1} << crossing % 64);
                if (crossing / 64 != line) agenda.add(crossing / 64);
            }
        }
        pulse.tick(size_of(lines[line]));
    }
    return values;
}

} // namespace cluegrid
