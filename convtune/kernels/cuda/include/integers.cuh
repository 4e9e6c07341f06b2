// Integer helpers, and the little of <type_traits> that we need, since NVRTC has no standard library.
#pragma once

#define DEVICE __device__ __forceinline__
#define CONSTEXPR __host__ __device__ constexpr

template <class A, class B> CONSTEXPR A ceil_div(A a, B b) { return (a + b - 1) / b; }
template <class A, class B> CONSTEXPR A round_up(A a, B b) { return ceil_div(a, b) * b; }
CONSTEXPR int const_min(int a, int b) { return a < b ? a : b; }
CONSTEXPR int const_max(int a, int b) { return a > b ? a : b; }
CONSTEXPR int const_gcd(int a, int b) { return b ? const_gcd(b, a % b) : a; }

template <class A, class B> constexpr bool is_same_v = false;
template <class A> constexpr bool is_same_v<A, A> = true;

template <bool kFirst, class A, class B> struct conditional { using type = A; };
template <class A, class B> struct conditional<false, A, B> { using type = B; };
template <bool kFirst, class A, class B> using conditional_t = typename conditional<kFirst, A, B>::type;

// Element offsets. They are unsigned, so that a negative partial offset, such as that of a pixel in the
// padding, is well defined: the arithmetic is modular, and every sum that is dereferenced is in range.
using Index32 = unsigned;
using Index64 = unsigned long long;

// An offset into a tensor, and the predicate of the access.
template <class Index> struct Predicated {
  Index offset;
  bool valid;
};

// Makes the compiler materialise a value. Left alone, it may keep a sum's terms and add them in every iteration.
DEVICE Index32 keep_in_register(Index32 value) {
  asm("" : "+r"(value));
  return value;
}
DEVICE Index64 keep_in_register(Index64 value) { return value; }
