#include "common.h"
#include <pthread.h>

extern __thread long public_count;
__thread long owned_by_main = 1000;
long work(long by), count_calls(void), m_exported(long by);
void *c_function(void);

static pthread_barrier_t all_have_worked;

static void *run(void *slot) {
  long *number = slot;
  *number = work(*number);
  pthread_barrier_wait(&all_have_worked);
  *number += public_count + owned_by_main;
  return 0;
}

int main(void) {
  pthread_t threads[3];
  long numbers[] = {1, 2, 3};
  pthread_barrier_init(&all_have_worked, 0, 3);
  for (int i = 0; i < 3; i++)
    pthread_create(&threads[i], 0, run, &numbers[i]);
  for (int i = 0; i < 3; i++) {
    pthread_join(threads[i], 0);
    say("thread", numbers[i]);
  }
  say("untouched", public_count + owned_by_main);
  say("calls", count_calls());
  say("same function", c_function() == m_exported);
}
