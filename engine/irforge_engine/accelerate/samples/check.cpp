// C++ that the training never sees: other libraries, coroutines and ranges. It is never run.
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringMap.h>

#include <complex>
#include <coroutine>
#include <deque>
#include <random>
#include <ranges>
#include <regex>

struct Lazy {
  struct promise_type {
    double value;
    Lazy get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double next) { return value = next, std::suspend_always{}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };
  std::coroutine_handle<promise_type> handle;
};

Lazy orbit(unsigned seed) {
  std::mt19937 bits(seed);
  std::normal_distribution<double> noise;
  for (std::complex<double> z; std::abs(z) < 2; z = z * z + noise(bits)) co_yield z.real();
}

llvm::StringMap<int> count(const std::deque<std::string> &lines, llvm::DenseMap<int, int> &sizes) {
  llvm::StringMap<int> seen;
  for (const std::string &line : std::views::reverse(lines))
    if (std::regex_search(line, std::regex("[a-z]+"))) sizes[seen[line]++] += line.size();
  return seen;
}
