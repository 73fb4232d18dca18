#include <stdio.h>

int mean(const int *values, int count);

int main(void) {
  int values[100];
  for (int i = 0; i < 100; i++)
    values[i] = i * i;
  printf("%d\n", mean(values, 100));
}
