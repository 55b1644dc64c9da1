// Nested handlers, virtual calls and a coroutine, with no header.
namespace std {
template <class R, class...> struct coroutine_traits { using promise_type = typename R::promise_type; };
template <class P = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept { return {}; }
};
} // namespace std

struct Guard { Guard(); Guard(const Guard &); ~Guard(); };
struct Shape { virtual ~Shape() = default; virtual int area(Guard) const = 0; };
struct Square : virtual Shape { int side; int area(Guard) const override { return side * side; } };
enum class Colour : char { Red, Green };
template <class... Ts> int sum(Ts... values) { return (0 + ... + values); }
inline int &counter() { static int count = sum(1, 'a'); return count; }

int nested(Shape &shape, bool *flag, Colour colour) {
  Guard outer;
  try {
    Guard inner;
    try { return shape.area(inner) + *flag; }
    catch (int code) { Guard more; if (code) throw Square(); }
  } catch (const Shape &caught) { return caught.area(outer); }
  catch (...) { counter()++; throw; }
  return [=] { return int(colour); }();
}

struct Wait {
  bool await_ready() noexcept;
  template <class H> void await_suspend(H) noexcept {}
  void await_resume() noexcept;
};
struct Task {
  struct promise_type {
    Task get_return_object();
    Wait initial_suspend();
    Wait final_suspend() noexcept;
    void return_void();
    void unhandled_exception();
  };
};
Task work() { Guard guard; co_await Wait(); }
