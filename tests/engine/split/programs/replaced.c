/* A weak function may turn out to be another function's alias. */
#include "common.h"

void real(void);
#ifdef OVERRIDE
void real(void) {}
void m_hook(void) __attribute__((alias("real")));
#else
__attribute__((weak)) void m_hook(void) { say("default", 0); }
APART long a_user(void) { return m_hook == real; }
APART long z_user(void) { return m_hook == real; }

int main(void) { say("same", a_user() + z_user()); }
#endif
