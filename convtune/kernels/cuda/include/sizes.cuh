// A size is a constant in a kernel's exact form, and a field of its last parameter in the run-time form. The kernel
// uses it as a number in both. sizes.py writes the constants and the fields.
#pragma once
#include "cuda/include/integers.cuh"

constexpr int kGiven = -2147483647 - 1;  // stands for a size that is not compiled in

template <long long kValue> struct Size {
  using Number = conditional_t<(kValue > 2147483647), Index64, int>;
  long long given;

  DEVICE operator Number() const { return kValue == kGiven ? Number(given) : Number(kValue); }
};

// A size to divide by. If it is given, the division is a multiply and a shift, which is right for dividends below 2^31.
template <long long kValue> struct Divisor : Size<kValue> {
  long long multiplier, shift;
};

template <class Number, long long kValue> DEVICE Number operator/(Number dividend, Divisor<kValue> divisor) {
  if constexpr (kValue != kGiven) {
    return dividend / typename Size<kValue>::Number(kValue);
  } else if constexpr (sizeof(Number) == 8) {
    return dividend / divisor.given;
  } else {
    Index32 multiplier = keep_in_register(Index32(divisor.multiplier));  // or the product would be of 64-bit factors
    return Index64(Index32(dividend)) * multiplier >> unsigned(divisor.shift);
  }
}

template <class Number, long long kValue> DEVICE Number operator%(Number dividend, Divisor<kValue> divisor) {
  if constexpr (kValue != kGiven) return dividend % typename Size<kValue>::Number(kValue);
  else return dividend + dividend / divisor * keep_in_register(-Number(divisor.given));  // one multiply-add
}

// These work out one constant from others. The result is kGiven if one of those is.
CONSTEXPR long long size_product(long long a, long long b, long long c = 1) {
  return a == kGiven || b == kGiven || c == kGiven ? kGiven : a * b * c;
}
CONSTEXPR int size_ceil_div(int a, int b) { return a == kGiven || b == kGiven ? kGiven : ceil_div(a, b); }

// A kernel's last parameter. In the exact form it is just a count, such as the batch, and the sizes are not passed.
template <class Sizes> struct SizesAndCount {
  Sizes sizes;
  long long count;
};
template <class Sizes, bool kAnySize> using Given = conditional_t<kAnySize, SizesAndCount<Sizes>, long long>;

template <class Sizes> DEVICE Sizes sizes_of(const SizesAndCount<Sizes>& given) { return given.sizes; }
template <class Sizes> DEVICE Sizes sizes_of(long long) { return {}; }
template <class Sizes> DEVICE long long count_of(const SizesAndCount<Sizes>& given) { return given.count; }
DEVICE long long count_of(long long given) { return given; }
