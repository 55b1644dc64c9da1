// As many of clang's ways to make unusual IR as need no header.
typedef float vec __attribute__((vector_size(16)));
typedef float mat __attribute__((matrix_type(2, 2)));
struct big { long a[9]; };
struct pair { char tag; int value; };
extern int sink(const void *, ...);
_Thread_local int local;
__attribute__((used)) static const char kept[] = "kept";
__attribute__((constructor)) static void start(void) { local = 1; }
int target(int x) { return x + local; }
int other(int) __attribute__((alias("target")));

int jump(int x) {
  static void *places[] = {&&one, &&two};
  asm goto("" : "+r"(x) : : : two);
  goto *places[x & 1];
one:
  return 1;
two:
  return x;
}

int forward(int x) { __attribute__((musttail)) return target(x); }

struct big copy(struct big value, struct pair *restrict p, int n, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, n);
  int values[n];
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < n; i++) values[i] = p[i].value * p[i].tag;
  value.a[0] = __builtin_va_arg(list, int);
  __builtin_va_end(list);
  if (__builtin_expect(sink(values), 0)) __builtin_prefetch(__builtin_assume_aligned(p, 16));
  return value;
}

long atomics(_Atomic long *a, _Atomic float *f, long x) {
  *f += 1;
  __c11_atomic_compare_exchange_weak(a, &x, 2, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
  return __builtin_mul_overflow(*a, x, &x) ? __builtin_bswap32(x) : (*a)++;
}

float numbers(vec v, mat *m) {
#pragma STDC FENV_ACCESS ON
  *m = __builtin_matrix_transpose(*m * *m);
  return v[0] < v[1] ? (int)(v[2] * 0.1) : __builtin_reduce_max(v);
}

#ifdef _WIN32
int guarded(int *p) {
  int status = 0;
  __try {
    __try { sink(p); } __finally { status++; }
  } __except (status > 0) { return -1; }
  return status;
}
#endif
