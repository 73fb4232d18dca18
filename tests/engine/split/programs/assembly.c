/* x86-64 module assembly, whose macro, labels and static callee are used from several parts. */
#include "common.h"

static volatile long step = 3;
__attribute__((used)) static long m_named_in_assembly(long value) { return value + step; }
__attribute__((used)) static long stored = 40;

__asm__(".macro triple register\n"
        "  lea (\\register,\\register,2), \\register\n"
        ".endm\n"
        ".set eleven, 11\n"
        ".pushsection .rodata\n"
        ".Lanswer: .quad 42\n"
        ".popsection\n"
        ".pushsection .data\n"
        "local_cell: .quad 0\n"
        ".popsection\n"
        ".pushsection .text\n"
        ".globl written_in_assembly\n"
        "written_in_assembly:\n"
        "  add stored(%rip), %rdi\n"
        "  jmp m_named_in_assembly\n"
        "local_routine:\n"
        "  mov .Lanswer(%rip), %rax\n"
        "  ret\n"
        ".popsection\n");
long written_in_assembly(long), local_routine(void);

#define USER(name)                                                                                 \
  APART long name(long value) {                                                                    \
    __asm__ volatile("triple %0\n add .Lanswer(%%rip), %0\n add $eleven, %0\n"                     \
                     "incq local_cell(%%rip)\n add local_cell(%%rip), %0"                          \
                     : "+r"(value));                                                               \
    return written_in_assembly(value) + local_routine();                                           \
  }
USER(a_user)
USER(z_user)

int main(void) {
  say("first", a_user(1));
  stored = 50;
  say("second", z_user(2));
}
