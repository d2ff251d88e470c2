#include "workings.hpp"

#include <bit>

namespace cluegrid {

Workings::Workings(const Model& model_in, int slots_in, bool tracing_in)
    : model(model_in), slots(slots_in), answer_slots(slots_in), tracing(tracing_in),
      inverted(model.groups.size()), event_of_(slots, NONE), trail_(slots), tallies_(model.groups.size()) {
    for (int count = 0; count < counts(); ++count) {
        if (!on_slots(count)) continue;
        const int size = size_of(model.groups[count]);
        tallies_[count] = {0, size, 0, is_small(count) ? (1u << size) - 1 : 0, true};
    }
    memberships_ = Groups::gathered(slots, [&](auto visit) {
        for (int count = 0; count < counts(); ++count) {
            if (!tallies_[count].active) continue;
            const bool small = is_small(count);
            int place = 0;
            for (int slot : model.groups[count]) visit(slot, 32 * count + (small ? place++ : SMALL));
        }
    });
}

bool Workings::on_slots(int count) const {
    const auto members = model.groups[count];
    auto is_slot = [&](int variable) { return variable < slots; };
    return model.bounds[count].binds() &&
           (slots == model.variables || std::all_of(members.begin(), members.end(), is_slot));
}

void Workings::because_of(Propagator& propagator, Inference inference) {
    if (!wants_causes()) return;
    std::vector<int> causes;
    propagator.explain(trail_, inference, trail_.size(), causes);
    for (int slot : causes) because_of_slot(slot);
}

void Workings::mark(Literal lit) {
    const int slot = variable_of(lit);
    const bool on = value_of(lit);
    if (value(slot) != OPEN) {
        if ((value(slot) == ON) == on) return;
        because_of_slot(slot);
        return clash();
    }
    trail_.push(lit);
    each_count(slot, [&](int count, unsigned bit) {
        Tally& tally = tallies_[count];
        tally.ones += on;
        --tally.open;
        tally.one_bits ^= on * bit;
        tally.open_bits ^= bit;
    });
    if (!tracing) return;
    event_of_[slot] = size_of(events) - 1;
    events.back().marks.push_back(lit);
}

void Workings::mark_members(int count, unsigned bits, bool value) {
    for (; bits != 0; bits &= bits - 1) mark(literal(model.groups[count][std::countr_zero(bits)], value));
}

// Whoever rules out all values but one at the slot's place writes that one in.
void Workings::take_last_value(int slot) {
    if (width == 1 || slot >= answer_slots || clashed()) return;
    const int first = slot - slot % width;
    int last = NONE;
    for (int each = first; each < first + width; ++each) {
        if (value(each) == OFF) continue;
        if (value(each) == ON || last != NONE) return;
        last = each;
    }
    if (last == NONE) return;
    for (int each = first; each < first + width; ++each) because_of_slot(each);
    mark(literal(last, true));
}

void Workings::clash() {
    change(clashed_, true);
    if (tracing) events.back().clash = true;
}

Workings::Supposition Workings::suppose(Literal lit) {
    const Supposition outer = supposition_;
    supposition_ = {std::min(outer.event, size_of(events)), size_of(trail_)};
    begin(Event::SUPPOSE, variable_of(lit));
    mark(lit);
    return outer;
}

void Workings::forget_events_from(int first) {
    events.erase(events.begin() + first, events.end());
    while (!readings.empty() && readings.back().reader >= first) readings.pop_back();
}

Workings::Checkpoint Workings::checkpoint() {
    ++depth_;
    return {size_of(trail_), size_of(changes_)};
}

void Workings::restore(Checkpoint checkpoint) {
    --depth_;
    for (; size_of(changes_) > checkpoint.changes; changes_.pop_back())
        *changes_.back().first = changes_.back().second;
    while (trail_.size() > checkpoint.marks) {
        const Literal lit = trail_.pop();
        const bool on = value_of(lit);
        each_count(variable_of(lit), [&](int count, unsigned bit) {
            Tally& tally = tallies_[count];
            tally.ones -= on;
            ++tally.open;
            tally.one_bits ^= on * bit;
            tally.open_bits ^= bit;
        });
    }
}

} // namespace cluegrid
