/* The checks of _FORTIFY_SOURCE need the size of a buffer that is in another part. */
#include "common.h"

static char m_buffer[24];
struct {
  const char *label;
  char text[8];
} n_record = {"record"};
static const char o_constant[5000] = {1};
#define FOUR(n) m_##n##0, m_##n##1, m_##n##2, m_##n##3
#define ARRAYS(n) char m_##n##0[5], m_##n##1[6], m_##n##2[7], m_##n##3[8];
ARRAYS(a) ARRAYS(b) ARRAYS(c) ARRAYS(d) ARRAYS(e)
char *p_table[] = {FOUR(a), FOUR(b), FOUR(c), FOUR(d), FOUR(e)};
static char *const q_table[] = {m_a3, m_b0};

static inline __attribute__((always_inline)) char *entry(int index) { return q_table[index]; }

static inline __attribute__((always_inline)) long room(const void *at) {
  return __builtin_dynamic_object_size(at, 0);
}

#define USER(name)                                                                                 \
  APART void name(long offset) {                                                                   \
    say("buffer", room(m_buffer + offset));                                                        \
    say(n_record.label, room(n_record.text));                                                      \
    say("constant", room(o_constant + offset));                                                    \
    say("table", room(p_table));                                                                   \
    say("entry", room(entry(1)));                                                                  \
    say("uses", ++m_buffer[offset] + ++n_record.text[0]);                                          \
  }
USER(a_user)
USER(z_user)

int main(void) { a_user(4), z_user(4); }
