// Exact cover above level 1: some of the boxes over a cell fail when supposed, and the rest share marks.
//
// A step is a WHAT_IF whose causes are its runs, end to end; with no runs it is a COVER. A run is a SUPPOSE,
// links of those two kinds, and a COVER that clashes. All have the fields of a COVER: a cell, the anchor that
// takes it, and the box if that is settled. The `counts` of a conclusion are the boxes that it weighs.

#include "box_cases.hpp"

#include "box_arguments.hpp"
#include "foresight.hpp"

namespace cluegrid {
namespace {

constexpr int ANY = BoxEffort::ANY;

struct Level {
    long long budget;
    std::vector<BoxEffort> efforts; // tried in turn
};

const Level LEVELS[] = {
    {10'000'000, {{.runs = 2, .waves = 0, .length = 2}, {.runs = 3, .waves = 1, .length = 3}}},
    {20'000'000, {{.runs = 5, .waves = 2, .length = 5}}},
    {40'000'000, {{.runs = 6, .waves = 4}, {.runs = 12, .waves = 12}, {.runs = 24, .waves = ANY}}},
    {200'000'000,
     {{.runs = 12, .waves = 6, .forks = 1, .depth = 1},
      {.runs = 12, .waves = ANY, .forks = 4, .depth = 1},
      {.runs = 24, .waves = ANY, .forks = 16, .depth = 1},
      {.runs = 24, .waves = ANY, .forks = 3, .depth = 2},
      {.runs = 24, .waves = ANY, .forks = 3, .depth = 4}}},
};

class BoxCases final : public Tactic {
public:
    BoxCases(Workings& work, Pulse& pulse, int level)
        : Tactic(work, 0), model_(work.model), pulse_(pulse), level_(level) {
        rewind();
    }

    void wake(int) override {}

    void rewind() override {
        numbers_.resize(model_.boxes.size());
        std::iota(numbers_.begin(), numbers_.end(), 0);
        forced_.clear();
        is_unique_.reset();
    }

    bool step() override {
        std::erase_if(numbers_, [&](int number) { return !is_in_doubt(number); });
        const std::vector<char> suspect = suspects();
        if (std::ranges::count(suspect, true) == 0) return false;
        OpenBoxes boxes(work_, numbers_, pulse_);
        const auto link = argue(boxes, suspect);
        if (link) tell(boxes, *link, level_);
        return link.has_value();
    }

private:
    std::optional<BoxLink> argue(OpenBoxes& boxes, const std::vector<char>& suspect) {
        const auto& [budget, efforts] = LEVELS[level_ - 2];
        std::optional<BoxLink> ownerless;
        for (const BoxEffort effort : efforts) {
            auto link = shortest_argument({boxes, suspect, budget, !work_.tracing}, effort);
            if (link && (link->claim.anchor != Claim::SEVERAL || level_ == 5)) return link;
            if (!ownerless) ownerless = std::move(link);
        }
        // A mark that belongs to no anchor is a detour if every cell will get its anchor in the end.
        if (!ownerless || level_ == 4) return ownerless;
        if (!is_unique_) is_unique_ = is_surely_unique(work_, pulse_);
        return *is_unique_ ? std::nullopt : ownerless;
    }

    bool is_in_doubt(int number) {
        bool is_open = false;
        for (Literal lit : model_.implied[number]) {
            const Value value = work_.value(variable_of(lit));
            if (value == !value_of(lit)) return false;
            is_open |= value == OPEN;
        }
        pulse_.tick(size_of(model_.implied[number]));
        return is_open;
    }

    // A tree of cases is dear to seek, so the solver first says where there is one to be found.
    std::vector<char> suspects() {
        if (level_ < 5) return std::vector<char>(numbers_.size(), true);
        if (forced_.empty()) forced_ = surely_forced(work_, pulse_);
        std::vector<char> suspect;
        auto is_wrong = [&](Literal lit) { return forced_[negated(lit)]; };
        for (int number : numbers_) suspect.push_back(std::ranges::any_of(model_.implied[number], is_wrong));
        return suspect;
    }

    // Makes the link's marks, and returns its event.
    int tell(OpenBoxes& boxes, const BoxLink& link, int level) {
        std::vector<int> causes;
        if (work_.tracing)
            for (const BoxRun& run : link.runs) tell(boxes, run, level, causes);
        work_.level = level;
        const int event = work_.begin(link.runs.empty() ? Event::COVER : Event::WHAT_IF, link.cell,
                                      std::max(link.claim.anchor, NONE), whole_box(boxes, link.claim));
        for (int cause : causes) work_.because(cause);
        if (work_.tracing && level > 1)
            for (int box : boxes.live_over(link.cell))
                work_.events.back().counts.push_back(model_.first_box + numbers_[box]);
        for (Literal lit : boxes.news(link.claim)) work_.mark(lit);
        return event;
    }

    void tell(OpenBoxes& boxes, const BoxRun& run, int level, std::vector<int>& events) {
        const auto checkpoint = work_.checkpoint();
        const int start = boxes.now(), anchor = run.supposed.anchor;
        work_.level = level;
        events.push_back(work_.begin(Event::SUPPOSE, anchor, anchor, whole_box(boxes, run.supposed)));
        for (Literal lit : boxes.news(run.supposed)) work_.mark(lit);
        boxes.take(run.supposed);
        for (const BoxLink& link : run.links) {
            events.push_back(tell(boxes, link, level_of(link)));
            boxes.take(link.claim);
        }
        work_.level = 1;
        events.push_back(work_.begin(Event::COVER, run.bare));
        work_.clash();
        boxes.back_to(start);
        work_.restore(checkpoint);
    }

    int whole_box(const OpenBoxes& boxes, const Claim& claim) const {
        if (claim.anchor >= 0)
            for (int box : boxes.over(claim.anchor))
                if (boxes[box] == claim) return model_.first_box + numbers_[box];
        return NONE;
    }

    // Of a link within a run.
    static int level_of(const BoxLink& link) {
        int links = 0;
        for (const BoxRun& run : link.runs)
            for (const BoxLink& inner : run.links) {
                if (!inner.runs.empty()) return 5;
                ++links;
            }
        int level = link.runs.empty() ? 1 : 2;
        const int length = BoxEffort::length_of(size_of(link.runs), links);
        while (level > 1 && length > LEVELS[level - 2].efforts.back().length) ++level;
        return level;
    }

    const Model& model_;
    Pulse& pulse_;
    int level_;
    std::vector<int> numbers_; // of the boxes that fit the marks, and have not been drawn
    std::vector<char> forced_; // by literal
    std::optional<bool> is_unique_;
};

} // namespace

std::unique_ptr<Tactic> box_cases(Workings& work, Pulse& pulse, int level) {
    return std::make_unique<BoxCases>(work, pulse, level);
}

} // namespace cluegrid
