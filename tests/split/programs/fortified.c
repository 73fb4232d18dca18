/* The checks of _FORTIFY_SOURCE need the size of a buffer that is in another part. */
#include "common.h"

static char m_buffer[24];
struct {
  const char *label;
  char text[8];
} n_record = {"record"};

static inline __attribute__((always_inline)) long room(void *at) {
  return __builtin_dynamic_object_size(at, 0);
}

#define USER(name)                                                                                 \
  APART void name(long offset) {                                                                   \
    say("buffer", room(m_buffer + offset));                                                        \
    say(n_record.label, room(n_record.text));                                                      \
    say("uses", ++m_buffer[offset] + ++n_record.text[0]);                                          \
  }
USER(a_user)
USER(z_user)

int main(void) { a_user(4), z_user(4); }
