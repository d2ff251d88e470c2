#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "agenda.hpp"
#include "clauses.hpp"
#include "model.hpp"
#include "order.hpp"
#include "propagators/one_loop.hpp"
#include "pulse.hpp"
#include "rings.hpp"

namespace cluegrid {

// Complete search with clause learning. Counts and propagators act directly, and are turned into
// clauses only when a conflict asks why.
//
// Use either solve() or next_solution(), not both. Once the pulse has thrown, the solver is spent.
class Solver {
public:
    // Count switchable[k] binds only while variable model.variables + k is assumed on.
    // The model must outlive the solver.
    Solver(const Model& model, std::span<const int> switchable, Pulse pulse);
    Solver(const Solver&) = delete;

    // Is there a solution in which the assumptions hold? Unknown once `conflict_limit` is spent.
    std::optional<bool> solve(std::vector<Literal> assumptions, std::int64_t conflict_limit);

    // Moves to a solution not seen before, in memory that does not grow with their number.
    bool next_solution();

    void add_clause(std::span<const Literal> clause, int glue = Clauses::PERMANENT);

    // Try these values first.
    void prefer(std::span<const Literal> literals);

    Value value(int variable) const { return trail_.value(variable); }

    // After solve() said no: assumptions that cannot all hold.
    const std::vector<Literal>& core() const { return core_; }

    const Model& model() const { return model_; }
    int variables() const { return variables_; }
    std::int64_t solutions_found() const { return solutions_; }
    std::int64_t conflicts() const { return conflicts_; }

private:
    // Why a literal was assigned, or what a conflict broke.
    struct Reason {
        enum Kind : std::uint8_t {
            DECISION,
            CLAUSE,
            COUNT,
            PROPAGATOR,
            EXPLAINED, // by a propagator, whose causes are kept in explanations_[index]
        } kind;
        int index;
        int detail = NONE; // of a propagator's inference
    };
    using Conflict = std::optional<Reason>;

    struct Assignment {
        Reason reason;
        int level;
    };

    struct Tally {
        int ones, open; // over the propagated part of the trail
        Bounds bounds;
        Literal guard; // NONE, or the count binds only while this is true
    };

    struct Level {
        int start; // on the trail
        int first_uncovered;
        bool flipped; // enumeration has finished with the decision's other value
    };

    struct Joining {
        bool on = false; // then cycles are watched for only at level 0
        std::int64_t until = CONFLICTS_BEFORE_JOINING;
        Rings rings = {};           // of the best assignment so far
        std::vector<char> aim = {}; // its values
        std::vector<int> bridges = {};
        int rejected = 0;
    };
    static constexpr int CONFLICTS_BEFORE_JOINING = 100;

    // solver.cpp
    void load_clauses();
    void load_propagators();
    std::optional<bool> search(std::int64_t conflict_limit);
    int level() const { return size_of(levels_); }
    void decide(Literal lit, bool flipped = false);
    Literal choose();
    void backtrack(int target);
    void flip_last_decision();
    void restart();
    bool restart_due() const;
    int shortened_jump(int target);
    void reduce_clauses();

    // solver_propagation.cpp
    void assign(Literal lit, Reason reason);
    Conflict propagate();
    Conflict propagate_counts(Literal lit);
    bool enforce(int count);
    Conflict run_propagator(int index);
    void wake_propagators(int variable);
    Conflict propagate_clauses(Literal falsified);

    // solver_boxes.cpp
    void clear_common_ground();
    void clear_common_ground_of(int cell);
    Literal choose_box();

    // solver_rings.cpp
    void set_joining(bool on);
    bool reject_rings();

    // solver_analysis.cpp
    void learn_from(Reason conflict);
    void minimise_learnt();
    bool is_redundant(int variable, int depth);
    void find_core(Literal failed);
    void explain(Reason reason, int variable, std::vector<int>& causes);
    Reason explained(Reason reason, Literal lit, int moment, int store);
    void explain_count(int count, int variable, std::vector<int>& causes) const;
    int highest_level(Reason conflict);

    const Model& model_;
    Pulse pulse_;
    int variables_;
    int loop_edges_;
    std::vector<int> switchable_;

    std::vector<Assignment> assignments_;
    Trail trail_;
    std::vector<Level> levels_;
    int propagated_ = 0;
    int floor_ = 0;           // the deepest flipped level: jumping below it would repeat solutions
    int first_uncovered_ = 0; // in an exact cover, the cells before this one have their boxes
    bool exhausted_ = false;

    std::vector<Tally> tallies_;
    Groups counts_of_;                                     // by variable
    std::vector<std::unique_ptr<Propagator>> propagators_; // the model's, and then the loop's
    OneLoop* loop_ = nullptr;
    Groups propagators_of_;      // by variable
    Agenda local_, whole_board_; // the propagators that have news
    std::vector<Inference> inferences_;
    std::vector<std::vector<int>> explanations_; // by variable; the last is for a conflict
    Joining joining_;
    std::minstd_rand random_; // the standard fixes its stream
    Clauses clauses_;
    Order order_;
    std::vector<char> phase_;

    std::vector<Literal> assumptions_, core_;
    std::vector<Literal> departures_; // the opposites of the last solution's decisions
    std::int64_t solutions_ = 0, conflicts_ = 0, last_restart_ = 0, next_reduction_ = 2000, reductions_ = 0;
    std::int64_t assigned_since_restart_ = 0, conflicts_before_question_ = 0;
    int furthest_trail_ = 0, longest_jump_ = 0;
    std::vector<Literal> units_; // learnt above level 0
    double recent_glue_ = 0, total_glue_ = 0;

    // Scratch space for analysis.
    enum Seen : std::uint8_t { UNSEEN, IMPLIED, NEEDED };
    std::vector<Seen> seen_;
    std::vector<int> touched_, causes_, learnt_levels_;
    std::vector<Literal> learnt_;
};

} // namespace cluegrid
