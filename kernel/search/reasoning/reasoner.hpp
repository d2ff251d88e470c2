#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {

// Solves as a person does: one step at a time, always an easiest one, and never by guessing.
// Levels 1 to 3 are the tactics. Level 4 supposes a mark and lets the tactics find a clash. Level 5
// supposes further marks within that.
class Reasoner {
public:
    // How a person sees a model that has helper variables, or choices among values.
    struct Detail {
        int answer_slots, width;
        bool amounts;                    // a place's values are 0, 1, 2... of something that a player adds
        std::vector<int> routine_counts; // once one of these is full, the rest of it goes without saying
        std::vector<int> formula_levels;
        std::vector<int> propagator_levels; // 0 leaves one out
        std::vector<int> sums;              // propagators that are easier to use the fewer places are open
        std::vector<int> wide;              // propagators that are easier to use the fewer marks a step needs
        std::vector<Study> studies;
        std::vector<int> inverted; // counts in which a player counts the members that are off
        std::vector<int> asides;   // counts that are never compared with others
        std::vector<int> denying;  // propagators whose denials are level 2
        int helper_level;          // of a count's choice among helper variables
        std::vector<Knack> knacks;
        std::vector<int> shapes;            // propagators that are level 1 beside others that are finished
        int few_marks;                      // that a wide step of level 1 may rest on
        std::pair<int, int> short_what_ifs; // those of at most this many steps count as levels 2 and 3
    };

    struct Settings {
        int slots;
        int max_level;
        bool tracing; // keep events, and choose short what-ifs
        std::vector<Pattern> patterns = {};
        std::vector<int> dormant = {}; // counts that do not bind until woken
        std::optional<Detail> detail = std::nullopt;
        LoopOutlook outlook = {};
    };

    // The model must outlive the reasoner.
    Reasoner(const Model& model, Settings settings, Pulse pulse);
    Reasoner(const Reasoner&) = delete; // the tactics point into it

    void give(std::span<const Literal> marks);
    void wake(std::span<const int> counts);

    // Takes one step and returns its level, or 0 if stuck, finished or clashed. Its event is the last.
    int step() { return step_within(max_level_); }

    // Takes steps until one is not silent.
    int advance();

    // Once stuck: refutes one of the `wrong` marks, which no solution has, by a tree of cases. False if that
    // takes more work than the `budget`, or too high a level: a tree without a split is level 4. `beside`
    // lists for each place those that are next to it.
    bool split(std::span<const Literal> wrong, const Groups& beside, long long budget);
    long long spent() const { return pulse_.spent() + 2 * work_.looks(); }

    // Takes the steps that routine counts give.
    void tidy();

    // Steps until it cannot, and returns the highest level used.
    int finish();

    // Call push() only after finish(); pop() then returns to that moment.
    void push() { checkpoints_.push_back(work_.checkpoint()); }
    void pop() { back(top_level_); }

    const Workings& workings() const { return work_; }
    int depth() const { return size_of(checkpoints_); }

private:
    static constexpr int ENDLESS = std::numeric_limits<int>::max();

    // How far a what-if is followed.
    struct Reach {
        int level, steps;
        bool thorough = false;
    };

    // How to refute a mark. Whenever the tactics stall, the next of the `inner` cases is refuted.
    struct Case {
        Literal lit;
        Reach reach;
        std::vector<Case> inner = {};
        std::vector<int> without = {}; // counts that would lead it a longer way round
    };

    struct Refuted {
        int length, level;
        Case how;
        std::pair<Event::Kind, int> broken; // the kind and the subject of its clash
        std::vector<int> counts;            // those that its links use
        std::vector<Literal> marks;         // those that its links make
        int events;                         // in its chain, with those that are free
        std::vector<int> gist = {};         // equal for two suppositions if the same chain refutes them
    };

    class Splitter;

    int step_within(int max_level);
    void add_tactics();
    void add_detailed_tactics(int level);
    void add(int level, std::unique_ptr<Tactic> tactic);
    void weigh(const Tactic& tactic, int first_mark);
    void back(int level);
    int tactic_step(int max_level);

    // arguments.cpp
    bool run(Reach reach);
    bool follow(const Case& supposed, bool tracing);
    bool go_through(std::span<const Case> cases, Reach reach);
    std::vector<int> refutation(int first_event) const;
    std::vector<int> events_under(int what_if) const;
    std::optional<Refuted> refute(const Case& supposed, int least_level = 2);
    void record(int first_event, Literal refuted, int level);
    bool take(const Case& supposed, int level);
    void conclude(Literal refuted);
    void follow_on(std::span<const int> events, int first_mark);
    void follow_on_by_count(int count);
    void follow_on_by_formula(int formula);
    void drop_idle_marks(std::span<const int> events);
    void fill_out(int what_if, std::set<int> told);
    bool is_rule(int count) const;

    // what_ifs.cpp
    int what_if(int max_level);
    std::vector<Literal> refuted_alike(const Refuted& first);
    int longest_at(int level) const;
    int level_of(int length) const;
    int any_what_if(int max_level);
    int shortest_what_if(int max_level);
    bool is_worth_supposing(Literal lit);
    template <class Enough> void scan(Reach reach, int least_level, Enough enough);
    void survey(int max_level);
    void survey_hastily(int max_level);
    void seek_shorter();
    void shorten(Refuted& found);
    void sort_finds();
    bool is_thrifty() const;
    bool use_spare();

    Workings work_;
    Pulse pulse_;
    int max_level_;
    int top_level_; // of the tactics; those on boxes go through cases of their own
    LoopOutlook outlook_;
    int ready_level_ = 0; // the tactics up to this level are set up
    std::vector<Pattern> patterns_;
    std::optional<Detail> detail_;
    bool last_was_free_ = false, last_was_silent_ = false;
    std::optional<Overlaps> overlaps_;
    std::vector<std::pair<int, std::unique_ptr<Tactic>>> tactics_; // with their levels, easiest first
    std::vector<Workings::Checkpoint> checkpoints_;

    std::vector<Refuted> surveyed_; // shortest last
    std::vector<Refuted> spare_;    // from a deep survey, to be tried again before another is made
    std::vector<char> harmless_;    // by literal, in a scan: it followed from one that came to nothing
    long long surveying_ = 0;       // the work that has gone into surveys for level 4
    bool was_stuck_ = false;        // it has been asked for a tree
    int longest_worth_taking_ = 0;
    Literal next_to_try_ = 0;
};

} // namespace cluegrid
