// Chooses among the forms of the sieve's inner loops. The build defines FLIPS_AVX if it has the wider ones.
#pragma once

#include "block.hpp"

#if defined(FLIPS_AVX) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace flips {

// The widest that this processor and its operating system support. They support all the narrower too.
inline InstructionSet best_instructions() {
#if !defined(FLIPS_AVX)
    const bool avx2 = false, avx512 = false;
#elif defined(_MSC_VER)
    auto has = [](auto flags, unsigned wanted) { return (static_cast<unsigned>(flags) & wanted) == wanted; };
    constexpr unsigned OSXSAVE = 1u << 27, BMI = 1u << 3, AVX2 = 1u << 5, BW = 1u << 30, VL = 1u << 31;
    constexpr unsigned YMM_SAVED = 0x06, ZMM_SAVED = 0xE6;
    int leaves[4], basic[4], extended[4];
    __cpuid(leaves, 0);
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    const auto saved = leaves[0] >= 7 && has(basic[2], OSXSAVE) ? _xgetbv(0) : 0;
    const bool avx2 = has(saved, YMM_SAVED) && has(extended[1], AVX2 | BMI);
    const bool avx512 = has(saved, ZMM_SAVED) && has(extended[1], BW | VL);
#else
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
    const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
#endif
    return !avx2 ? InstructionSet::baseline : avx512 ? InstructionSet::avx512 : InstructionSet::avx2;
}

template <class Lane> using Sift = Sifted (*)(const Block<Lane>&, std::uint8_t*);

template <class Lane> Sift<Lane> sift_for([[maybe_unused]] InstructionSet instructions) {
#ifdef FLIPS_AVX
    if (instructions == InstructionSet::avx512) return sift<InstructionSet::avx512, Lane>;
    if (instructions == InstructionSet::avx2) return sift<InstructionSet::avx2, Lane>;
#endif
    return sift<InstructionSet::baseline, Lane>;
}

} // namespace flips
