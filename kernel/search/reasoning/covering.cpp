// Exact cover by boxes. Where all the boxes that can still cover a cell hold the same anchor, the marks
// that they share are forced. Count k is cell k, and the boxes over an anchor's cell are that anchor's own.

#include "box_cases.hpp"

namespace cluegrid {
namespace {

class Covering final : public Tactic {
public:
    Covering(Workings& work, Pulse& pulse)
        : Tactic(work, work.counts()), model_(work.model), pulse_(pulse), anchors_(work.counts()),
          is_anchor_(work.counts()), boxes_implying_(model_.implied.transposed(2 * work.slots)),
          counts_of_(model_.groups.transposed(model_.variables)), dead_(model_.boxes.size()),
          live_(work.counts()), votes_(2 * work.slots) {
        for (const Box& box : model_.boxes) is_anchor_[box.anchor] = true;
        for (int cell = 0; cell < model_.covered_cells; ++cell) {
            live_[cell] = size_of(model_.groups[cell]);
            note(cell);
        }
    }

    void wake(int) override {}

    void rewind() override {
        Tactic::rewind();
        anchors_.clear();
    }

    bool step() override {
        // Every kill is made before a clash is named, so that it can name a blocked anchor if there is one.
        int bare = NONE;
        while (has_news()) {
            const Literal lit = next_mark();
            for (int box : boxes_implying_[negated(lit)]) {
                if (dead_[box]) continue;
                work_.change(dead_[box], true);
                const auto cells = counts_of_[model_.first_box + box];
                for (int cell : cells) {
                    work_.change(live_[cell], live_[cell] - 1);
                    if (live_[cell] == 0 && (bare == NONE || is_anchor_[cell])) bare = cell;
                    note(cell);
                }
                pulse_.tick(size_of(cells));
            }
        }
        if (bare != NONE) return apply(bare);
        while (!anchors_.empty() || !agenda_.empty())
            if (apply(anchors_.empty() ? agenda_.take() : anchors_.take())) return true;
        return false;
    }

private:
    void note(int cell) { (is_anchor_[cell] ? anchors_ : agenda_).add(cell); }

    bool apply(int cell) {
        choices_.clear();
        for (int variable : model_.groups[cell]) {
            const int box = variable - model_.first_box;
            if (dead_[box]) continue;
            if (!choices_.empty() && model_.boxes[box].anchor != model_.boxes[choices_[0]].anchor)
                return false;
            choices_.push_back(box);
        }
        pulse_.tick(size_of(model_.groups[cell]));
        if (choices_.empty()) {
            work_.begin(Event::COVER, cell);
            work_.clash();
            return true;
        }
        const int anchor = model_.boxes[choices_[0]].anchor;
        if (cell != anchor && live_[cell] == live_[anchor]) return false; // the anchor has said it all

        for (int box : choices_)
            for (Literal lit : model_.implied[box]) ++votes_[lit];
        shared_.clear();
        for (Literal lit : model_.implied[choices_[0]])
            if (votes_[lit] == size_of(choices_) && work_.value(variable_of(lit)) == OPEN)
                shared_.push_back(lit);
        for (int box : choices_)
            for (Literal lit : model_.implied[box]) votes_[lit] = 0;
        if (shared_.empty()) return false;
        work_.begin(Event::COVER, cell, anchor, choices_.size() == 1 ? model_.first_box + choices_[0] : NONE);
        for (Literal lit : shared_) work_.mark(lit);
        return true;
    }

    const Model& model_;
    Pulse& pulse_;
    Agenda anchors_; // taken before the other cells
    std::vector<char> is_anchor_;
    Groups boxes_implying_; // by literal
    Groups counts_of_;      // by variable
    std::vector<int> dead_; // by box: a mark has ruled it out
    std::vector<int> live_; // by cell: how many boxes can still cover it
    std::vector<int> votes_, choices_, shared_;
};

} // namespace

std::unique_ptr<Tactic> covering(Workings& work, Pulse& pulse, int level) {
    return level == 1 ? std::make_unique<Covering>(work, pulse) : box_cases(work, pulse, level);
}

} // namespace cluegrid
