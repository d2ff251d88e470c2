// Letting go of Python's lock, and taking it back, in a way that survives the interpreter's exit.

#pragma once

#include <chrono>
#include <exception>
#include <thread>
#include <utility>

#include <nanobind/nanobind.h>

namespace gil {

// While Python exits, it ends any daemon thread that asks for the lock by unwinding its stack, which C++
// answers with an abort. Such a thread waits here instead, until the process is gone.
template <class Work> auto unless_exiting(Work work) {
    try {
        return work();
    } catch (const std::exception&) {
        throw;
    } catch (...) {
        for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

// This thread's state, while it is without the lock.
inline thread_local PyThreadState* set_aside = nullptr;

inline void release() { set_aside = PyEval_SaveThread(); }

inline void take_back() {
    unless_exiting([] { PyEval_RestoreThread(std::exchange(set_aside, nullptr)); });
}

struct Released {
    Released() { release(); }
    Released(const Released&) = delete;
    ~Released() { take_back(); }
};

// Runs work that calls Python, from code that may be without the lock.
template <class Work> auto holding(Work work) {
    struct Borrowed {
        const bool was_released = set_aside != nullptr;
        Borrowed() {
            if (was_released) take_back();
        }
        ~Borrowed() {
            if (was_released) release();
        }
    } borrowed;
    const nanobind::gil_scoped_acquire held; // in case something other than Released let go of it
    return unless_exiting(work);
}

} // namespace gil
