long sum_of_clamped(const int *values, long count, int low, int high) {
  long sum = 0;
  for (long i = 0; i < count; i++) {
    int value = values[i];
    if (value < low)
      value = low;
    if (value > high)
      value = high;
    sum += value;
  }
  return sum;
}
