// Exceptions pass through inline functions and coroutines of which several parts have a copy.
#include "common.h"
#include <coroutine>

struct Guard {
  ~Guard() { say("unwinds", 0); }
};
APART void m_throw(long value) { throw value; }
inline void relay(long value) {
  Guard guard;
  m_throw(value);
}

struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };
  std::coroutine_handle<promise_type> handle;
};
__attribute__((always_inline)) inline Task later(long value) { co_return relay(value); }

#define USER(name)                                                                                 \
  extern "C" APART void name(long value) {                                                         \
    Task task = later(value + 1);                                                                  \
    try {                                                                                          \
      [[clang::noinline]] relay(value);                                                            \
    } catch (long caught) {                                                                        \
      say("caught", caught);                                                                       \
    }                                                                                              \
    try {                                                                                          \
      task.handle.resume();                                                                        \
    } catch (long caught) {                                                                        \
      say("resumed", caught);                                                                      \
    }                                                                                              \
    task.handle.destroy();                                                                         \
  }
USER(a_user)
USER(z_user)

int main() { a_user(1), z_user(3); }
