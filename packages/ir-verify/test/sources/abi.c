// Calls that pass and return each shape of struct, for a front end to lower.
#include <stdarg.h>

int print(const char *format, ...);

#define SHAPE(name, fields)                              \
  typedef struct { fields } name;                        \
  name pass_##name(name, _Bool, char, short);            \
  name call_##name(name value) {                         \
    print("", value);                                    \
    return pass_##name(value, 1, 2, 3);                  \
  }

SHAPE(Ints, int a; int b;)
SHAPE(ThreeInts, int a[3];)
SHAPE(Longs, long long a; long long b;)
SHAPE(Pointers, void *a; void *b;)
SHAPE(Doubles, double a; double b;)
SHAPE(FourDoubles, Doubles a[2];)
SHAPE(IntAndDouble, int a; double b;)
SHAPE(Large, long long a[5];)
SHAPE(Complex, _Complex double a;)
#ifndef PLAIN
// A part of each travels as a narrow scalar, which nothing in the IR tells from a scalar of C.
SHAPE(ThreeFloats, float a[2]; float b;)
SHAPE(FloatAndLong, float a; long long b;)
SHAPE(Char, char a;)
SHAPE(Short, short a;)
SHAPE(Float, float a;)

// For this, clang calls a routine of its own, which it declares with no attributes.
_Complex double product(_Complex double a, _Complex double b) { return a * b; }
#endif

int first(int count, ...) {
  va_list list, copy;
  va_start(list, count);
  va_copy(copy, list);
  Ints pair = va_arg(copy, Ints);
  int next = va_arg(copy, int);
  va_end(copy);
  va_end(list);
  return pair.a + next;
}

