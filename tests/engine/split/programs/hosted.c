#include <stdio.h>

void say(const char *label, long value) { printf("%s %ld\n", label, value); }
