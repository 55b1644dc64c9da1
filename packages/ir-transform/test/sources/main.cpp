#include "shared.h"

static Noisy start("main");
static int helper(int n) { return n < 2 ? n : helper(n - 1) + helper(n - 2); }

static int scratch(int n) {
  volatile char *bytes = (char *)__builtin_alloca(n);
  bytes[n - 1] = 1;
  return bytes[n - 1];
}

static int dispatch(int n) {
  static void *const targets[] = {&&even, &&odd};
  goto *targets[n & 1];
even:
  return 10;
odd:
  return 11;
}

static void attempt(int n) {
  Noisy guard("attempt");
  try {
    printf("risky %d\n", risky(n));
  } catch (int thrown) {
    printf("int %d, then %d\n", thrown, risky(4));
  }
}

int main() {
  for (int n = 0; n < 5; n++) {
    try {
      attempt(n);
    } catch (double thrown) {
      printf("double %g\n", thrown);
    }
  }
  Big big{{1, 2, 3, 4, 5, 6, 7, 8, 9}};
  int consumed = consume(big);
  printf("%d %ld\n", consumed, big.values[8]);
  // Inlined without freeing its memory, this would overflow the stack.
  int total = 0;
  for (int i = 0; i < 1000; i++) total += scratch(100000);
  Shape *shapes[] = {square(3), new Box<int>(2, 5), new Box<double>(1.5, 4)};
  for (Shape *shape : shapes) total += shape->area(), delete shape;
  printf("%d %d %d %d %d\n", total, helper(12), counter(), peek(hide()), dispatch(total));
  return 3;
}
