#include "shared.h"

struct Hidden {
  int secret;
  Hidden *next;
};

static Noisy start("library");
static int helper(int n) { return n * 3 + counter(); }

int consume(Big big) {
  for (long &value : big.values) value += 100;
  return int(big.values[8]);
}

int risky(int n) {
  Noisy guard("risky");
  if (n == 2) throw n;
  if (n == 3) throw 1.5;
  try {
    Noisy inner("inner");
    if (n == 4) throw "text";
  } catch (const char *text) {
    printf("caught %s\n", text);
    return helper(n);
  }
  return n == 0 ? helper(7) : n;
}

int peek(const Hidden *hidden) { return hidden->secret; }
const Hidden *hide() {
  static Hidden hidden{42, &hidden};
  return &hidden;
}
Shape *square(int side) { return new Box<int>(side, side); }
