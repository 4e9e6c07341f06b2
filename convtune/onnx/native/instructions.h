// Finds out whether this CPU has an instruction set. It is compiled for the architecture's baseline.
#pragma once
#include <stdbool.h>

// On x86, `word` is one of CPUID's registers EAX to EDX. On Arm, `leaf` is the type of an auxiliary value.
typedef struct {
  const char* name;
  unsigned leaf, subleaf, word, bit;
  unsigned state;  // the registers that the system must save, as bits of XCR0
} InstructionSet;

#if defined(__x86_64__)
#include <cpuid.h>

static inline unsigned saved_state(void) {
  unsigned eax, ebx, ecx, edx;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE)) return 0;
  __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
  return eax;
}

static inline bool cpu_has(const InstructionSet* set) {
  unsigned words[4];
  if (!__get_cpuid_count(set->leaf, set->subleaf, words, words + 1, words + 2, words + 3)) return false;
  return (words[set->word] >> set->bit & 1) && (saved_state() & set->state) == set->state;
}

#else
#include <sys/auxv.h>

static inline bool cpu_has(const InstructionSet* set) { return getauxval(set->leaf) >> set->bit & 1; }
#endif
