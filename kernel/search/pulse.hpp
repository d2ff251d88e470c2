#pragma once

#include <chrono>
#include <functional>
#include <utility>

namespace cluegrid {

// Lets the caller end long work: `check` runs every few milliseconds, and throws to stop it.
// The clock decides only when `check` runs, never what is computed.
class Pulse {
public:
    explicit Pulse(std::function<void()> check) : check_(std::move(check)) {}

    // All the work so far. It is the same on every machine, so budgets are set in it.
    long long spent() const { return spent_; }

    void tick(long long work = 1) {
        if ((spent_ += work) < next_look_) return;
        next_look_ = spent_ + WORK_BETWEEN_LOOKS;
        if (Clock::now() - last_ < std::chrono::milliseconds(20)) return;
        check_();
        last_ = Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr long long WORK_BETWEEN_LOOKS = 4096;

    std::function<void()> check_;
    long long spent_ = 0, next_look_ = WORK_BETWEEN_LOOKS;
    Clock::time_point last_ = Clock::now();
};

} // namespace cluegrid
