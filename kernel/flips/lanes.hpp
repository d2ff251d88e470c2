// A fixed number of integers that are worked on together. All that depends on the compiler is here.
//
// GCC and Clang hold them in their own vector types, on any processor. Other compilers get plain loops.
// Neither way can turn a comparison into bits quickly, so on x86 that takes intrinsics.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#if !defined(FLIPS_PLAIN) && (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC)))
#define FLIPS_X86
#include <immintrin.h>
#endif

namespace flips {
namespace { // Each instruction set must keep its own copy of these.

using std::size_t;
using Bits = std::uint32_t;

#if defined(__AVX512BW__)
constexpr size_t VECTOR_BYTES = 64;
#elif defined(__AVX2__)
constexpr size_t VECTOR_BYTES = 32;
#else
constexpr size_t VECTOR_BYTES = 16;
#endif

// `Lane` is unsigned, so arithmetic wraps round. Comparisons read it as signed.
template <class Lane, size_t count> struct Lanes {
#if defined(__GNUC__) && !defined(FLIPS_PLAIN)
    static constexpr size_t part_bytes =
        count * sizeof(Lane) < VECTOR_BYTES ? count * sizeof(Lane) : VECTOR_BYTES;
    typedef Lane Part __attribute__((vector_size(part_bytes)));
    typedef std::make_signed_t<Lane> Signed __attribute__((vector_size(part_bytes)));
#else
    static constexpr size_t part_bytes = sizeof(Lane);
    using Part = Lane;
    using Signed = std::make_signed_t<Lane>;
#endif
    static constexpr size_t part_count = count * sizeof(Lane) / part_bytes;

    Part parts[part_count];

    static Lanes at(const Lane* lanes) {
        return made([=](size_t k) {
            Part part;
            std::memcpy(&part, lanes + k * (count / part_count), part_bytes);
            return part;
        });
    }

    static Lanes all(Lane lane) {
        return made([=](size_t) { return Part{} + lane; });
    }

    void store(Lane* lanes) const {
        for (size_t k = 0; k < part_count; ++k)
            std::memcpy(lanes + k * (count / part_count), &parts[k], part_bytes);
    }

    Lanes operator+(const Lanes& other) const {
        return made([&](size_t k) { return parts[k] + other.parts[k]; });
    }
    Lanes operator-(const Lanes& other) const {
        return made([&](size_t k) { return parts[k] - other.parts[k]; });
    }
    Lanes operator^(const Lanes& other) const {
        return made([&](size_t k) { return parts[k] ^ other.parts[k]; });
    }
    Lanes operator&(const Lanes& other) const {
        return made([&](size_t k) { return parts[k] & other.parts[k]; });
    }

    Lanes max(const Lanes& other) const {
        return made([&](size_t k) {
            const Signed mine = Signed(parts[k]), theirs = Signed(other.parts[k]);
            return mine > theirs ? mine : theirs;
        });
    }

    // These give all ones where they hold.
    Lanes below(const Lanes& other) const {
        return made([&](size_t k) { return Signed(parts[k]) < Signed(other.parts[k]) ? ~Part{} : Part{}; });
    }
    Lanes equal_to(const Lanes& other) const {
        return made([&](size_t k) { return parts[k] == other.parts[k] ? ~Part{} : Part{}; });
    }

    template <class Make> static Lanes made(Make make) {
        Lanes result;
        for (size_t k = 0; k < part_count; ++k) result.parts[k] = Part(make(k));
        return result;
    }
};

// Bit k says whether lane k of a comparison holds.
template <class Lane, size_t count> inline Bits bits_of(const Lanes<Lane, count>& mask) {
    Bits bits = 0;
#ifdef FLIPS_X86
    constexpr size_t lanes = 16 / sizeof(Lane);
    __m128i parts[count / lanes];
    std::memcpy(parts, &mask, sizeof mask);
    for (size_t k = 0; k < count / lanes; k += 2) {
        const __m128i first = parts[k], second = parts[k + 1];
        int both;
        if constexpr (lanes == 8) both = _mm_movemask_epi8(_mm_packs_epi16(first, second));
        if constexpr (lanes == 4)
            both = _mm_movemask_ps(_mm_castsi128_ps(first)) | _mm_movemask_ps(_mm_castsi128_ps(second)) << 4;
        if constexpr (lanes == 2) both = _mm_movemask_ps(_mm_castsi128_ps(_mm_packs_epi32(first, second)));
        bits |= static_cast<Bits>(both) << k * lanes;
    }
#else
    static_assert(std::endian::native == std::endian::little, "lanes are read back as words");
    // Each lane keeps its own bit of sixteen, and a product adds up the lanes of a word in the highest.
    constexpr Lane weights[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                  256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    constexpr std::uint64_t each_lane = ~std::uint64_t{0} / Lane(-1);
    for (size_t first = 0; first < count; first += 16) {
        using Sixteen = Lanes<Lane, 16>;
        const Sixteen weighed =
            Sixteen::at(reinterpret_cast<const Lane*>(&mask) + first) & Sixteen::at(weights);
        std::uint64_t words[sizeof weighed / 8], merged = 0;
        std::memcpy(words, &weighed, sizeof weighed);
        for (std::uint64_t word : words) merged |= word;
        bits |= static_cast<Bits>(merged * each_lane >> (64 - 8 * sizeof(Lane))) << first;
    }
#endif
    return bits;
}

template <class Lane> inline bool any(const Lanes<Lane, 16>& mask) { return bits_of(mask) != 0; }

struct Comparison {
    Bits below, equal;
};

template <class Lane> inline Comparison compare(const Lanes<Lane, 32>& left, const Lanes<Lane, 32>& right) {
    return {bits_of(left.below(right)), bits_of(left.equal_to(right))};
}

// Most grids have 16-bit lanes, so those have quicker ways.
#if defined(FLIPS_X86) && defined(__AVX2__)
inline bool any(const Lanes<std::uint16_t, 16>& mask) {
    return _mm256_movemask_epi8(std::bit_cast<__m256i>(mask)) != 0;
}

inline Comparison compare(const Lanes<std::uint16_t, 32>& left, const Lanes<std::uint16_t, 32>& right) {
#ifdef __AVX512BW__
    const auto lefts = std::bit_cast<__m512i>(left), rights = std::bit_cast<__m512i>(right);
    return {_mm512_cmplt_epi16_mask(lefts, rights), _mm512_cmpeq_epi16_mask(lefts, rights)};
#else
    struct Halves {
        __m256i low, high;
    };
    const auto lefts = std::bit_cast<Halves>(left), rights = std::bit_cast<Halves>(right);
    // Saturation keeps each difference's sign. Packing interleaves the halves, which is then undone.
    const __m256i packed = _mm256_packs_epi16(_mm256_subs_epi16(lefts.low, rights.low),
                                              _mm256_subs_epi16(lefts.high, rights.high));
    const __m256i gaps = _mm256_permute4x64_epi64(packed, 0b11'01'10'00);
    return {static_cast<Bits>(_mm256_movemask_epi8(gaps)),
            static_cast<Bits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(gaps, _mm256_setzero_si256())))};
#endif
}
#endif

} // namespace
} // namespace flips
