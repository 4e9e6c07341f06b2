// Makes a run of launches with no Python in between. cpu_replay.py writes the list.

#define kMostIntegers 12

// Calling conventions hand out registers to integers and to floats apart, each in order, and a function ignores those
// that it does not name. So every kernel can be called as this type, wherever its floats stand among its parameters.
typedef void (*Kernel)(long, long, long, long, long, long, long, long, long, long, long, long, float, float, float);

typedef struct {
  Kernel kernel;
  long bases[kMostIntegers];  // which address each integer is added to, or -1
  long integers[kMostIntegers];
  float floats[3];
} LaunchRecord;

void replay(const LaunchRecord* launches, long count, const long* addresses) {
  for (const LaunchRecord* launch = launches; launch < launches + count; ++launch) {
    long a[kMostIntegers];
    for (int i = 0; i < kMostIntegers; ++i)
      a[i] = launch->integers[i] + (launch->bases[i] < 0 ? 0 : addresses[launch->bases[i]]);
    const float* f = launch->floats;
    launch->kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], f[0], f[1], f[2]);
  }
}
