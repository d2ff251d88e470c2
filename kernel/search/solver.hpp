#pragma once

#include <array>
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
#include "tallies.hpp"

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
            BINARY, // a clause on the variables `index` and `detail`
            COUNT,  // whose members are to blame if the bit of `detail` for their value is set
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

    struct Running {
        std::unique_ptr<Propagator> propagator;
        int size; // how many literals it has
        Propagator::Effort effort;
        bool builds_on_itself;
    };

    struct Level {
        int start; // on the trail
        int first_uncovered;
        bool flipped; // enumeration has finished with the decision's other value
    };

    struct Joining {
        bool on = false; // then cycles are watched for only at level 0
        std::int64_t until = CONFLICTS_BEFORE_JOINING;
        Rings rings = {};            // of the best assignment so far
        std::vector<Value> aim = {}; // its values
        std::vector<int> bridges = {};
        int rejected = 0;
    };
    static constexpr int CONFLICTS_BEFORE_JOINING = 100;

    // solver_loading.cpp
    void load_facts();
    void load_clauses();
    void load_propagators();
    void load_order();

    // solver.cpp
    std::optional<bool> search(std::int64_t conflict_limit);
    int level() const { return size_of(levels_); }
    void decide(Literal lit, bool flipped = false);
    Literal choose();
    void backtrack(int target);
    void retract(int target);
    void flip_last_decision();
    void restart();
    bool restart_due() const;
    int shortened_jump(int target);
    void reduce_clauses();

    // solver_propagation.cpp
    void assign(Literal lit, Reason reason);
    Conflict propagate();
    Conflict propagate_cheaply();
    Conflict enforce(int count);
    Conflict propagate_clauses(Literal falsified);
    void wake_propagators(int variable);
    Agenda& agenda(Propagator::Effort effort) { return agendas_[static_cast<int>(effort)]; }
    Conflict run_propagator(int index);

    // solver_probing.cpp
    void probe();

    // solver_boxes.cpp
    void clear_common_ground();
    void clear_common_ground_of(int cell);
    Literal choose_box();

    // solver_rings.cpp
    void set_joining(bool on);
    bool reject_rings();

    // solver_analysis.cpp
    void learn_from(Reason conflict);
    void start_analysis();
    bool touch(int variable);
    std::span<const int> touched() const { return std::span(touched_).first(touched_count_); }
    void end_analysis();
    Literal resolve(Reason conflict);
    int minimise_learnt();
    bool is_redundant(int variable, int depth);
    void find_core(Literal failed);
    template <class Test> bool all_causes(Reason reason, int variable, Test test);
    Reason explained(Reason reason, Literal lit, int moment, int store);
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

    Tallies tallies_;
    std::vector<Running> propagators_; // the model's, and then the loop's
    OneLoop* loop_ = nullptr;
    Groups propagators_of_;         // by variable
    std::array<Agenda, 2> agendas_; // by effort, the propagators that have news
    std::vector<int> open_members_; // of the count being enforced
    std::vector<Inference> inferences_;
    std::vector<std::vector<int>> explanations_; // by variable; the last is for a conflict
    Joining joining_;
    std::minstd_rand random_; // the standard fixes its stream
    Clauses clauses_;
    Order order_;
    std::vector<Value> phase_;

    std::vector<Literal> assumptions_, core_;
    std::vector<Literal> departures_; // the opposites of the last solution's decisions
    std::int64_t solutions_ = 0, conflicts_ = 0, last_restart_ = 0, next_reduction_ = 2000, reductions_ = 0;
    std::int64_t assigned_since_restart_ = 0, conflicts_before_question_ = 0;
    int furthest_trail_ = 0, longest_jump_ = 0;
    std::vector<Literal> units_; // learnt above level 0
    double recent_glue_ = 0, total_glue_ = 0;

    // Scratch space for analysis.
    enum Seen : std::uint8_t { UNSEEN, IMPLIED, NEEDED };
    std::vector<Seen> seen_; // by variable; those of level 0 stay IMPLIED, as does one more for a conflict
    int facts_seen_ = 0;
    std::vector<int> touched_;
    int touched_count_ = 0;
    std::vector<std::int64_t> level_met_; // by level, the last analysis whose clause had it
    std::int64_t analyses_ = 0;
    std::vector<Literal> learnt_;
};

} // namespace cluegrid
