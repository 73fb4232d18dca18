/* What Lua and GoogleTest use and WASI's C library lacks. With these they compile, but do not link. */
#pragma once

#define L_tmpnam 20
typedef long jmp_buf[8];
int setjmp(jmp_buf);
__attribute__((noreturn)) void longjmp(jmp_buf, int);
int dup(int), dup2(int, int), mkstemp(char *);
