#include <exception>
#include <initializer_list>
#include <typeinfo>

struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
};

template <class T> struct Square : Shape {
  T side;
  explicit Square(T side) : side(side) {}
  double area() const override { return side * side; }
};

double measure(const Shape &);
static double first = measure(Square<int>(2));

double total(std::initializer_list<float> sides) {
  static Shape *unit = new Square<long>(1);
  double sum = first + unit->area();
  for (float side : sides) sum += measure(Square<float>(side));
#if __cpp_exceptions
  try {
    sum += measure(*unit);
  } catch (const std::exception &error) {
    if (typeid(error) != typeid(std::bad_cast)) throw;
  }
#endif
  return sum;
}
