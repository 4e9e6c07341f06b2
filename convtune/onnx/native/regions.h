// Describes a model's regions. convtune writes the tables and the formulas, and operator.c runs them.
#pragma once
#include "api.h"
#include "cpu/include/tasks.h"
#include "instructions.h"

#define kMostAxes 8

// A call's addresses are these, and then those of the region's inputs and of its outputs.
enum { kNoBase, kWeightsBase, kArenaBase, kFirstPortBase };

// Works out some numbers from the sizes, which are the dims of all the inputs in order. It returns null, or why the
// sizes cannot be served.
typedef const char* Formulas(const long* sizes, long* numbers);

// Eight bytes of a kernel's parameters are the sum of an address, one of the program's numbers, and a constant.
typedef struct {
  int base, number;
  long constant;
} Word;

typedef struct {
  Kernel* kernel;
  int first_word;
  int tasks, clocks;  // These are places among the program's numbers.
} Step;

// The numbers are 0, the arena's bytes, the bytes of each input and output, and then all others.
enum { kArenaBytes = 1, kFirstPortBytes };

typedef struct {
  Formulas* formulas;
  const Step* steps;
  const Word* words;
  int number_count, step_count, word_count;
} Program;

// One of an operator's inputs or outputs.
typedef struct {
  int rank;
  bool is_shape;  // It is an output that holds a tensor's dims, and not its elements.
  int batch_axis;  // of an input whose batch varies, or else -1
} Port;

typedef struct {
  const char* name;
  int input_count, output_count;
  const Port* ports;
  Formulas* output_dims;
  const Program* usual;
  const Program* for_one_image;  // It serves the inputs that are broadcast at run time.
} Region;

typedef struct {
  CustomOp functions;
  const Region* region;
} Operator;

// The code that is written for a model defines these. Each list ends with an entry that has no name.
extern const char kDomain[], kWeights[];
extern const Region kRegions[];
extern const InstructionSet kInstructionSets[];
extern Operator operators[];  // one for each region
