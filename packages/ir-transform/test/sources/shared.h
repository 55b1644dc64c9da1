// It includes no header, so that it compiles for every target.
extern "C" int printf(const char *, ...);

struct Noisy {
  const char *name;
  explicit Noisy(const char *name) : name(name) { printf("make %s\n", name); }
  ~Noisy() { printf("drop %s\n", name); }
};

struct Shape {
  virtual ~Shape() {}
  virtual int area() const = 0;
};

template <typename T> struct Box : Shape {
  T width, height;
  Box(T width, T height) : width(width), height(height) {}
  int area() const override { return int(width * height); }
};

struct Big {
  long values[9];
};

struct Hidden;

inline int counter() {
  static int count = printf("counting\n");
  return ++count;
}
inline Noisy everywhere("inline variable");

int consume(Big big);
int risky(int n);
int peek(const Hidden *hidden);
const Hidden *hide();
Shape *square(int side);
