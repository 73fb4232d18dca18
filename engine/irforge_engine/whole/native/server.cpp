// Preloaded into clang. It stops the program before `main`, forks it for each job, and passes the
// job's trapped system calls to the worker. What to trap and what to answer is decided in Python.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

namespace {

// Which arguments of a system call are paths, and which takes the answer's bytes. -1 for none.
struct Shape {
  int8_t path, second_path, buffer;
  bool reads_link;
};

// The filter's instructions follow it, and then the arguments, each ending in a NUL.
struct Job {
  int32_t scheduling_policy, filter_length, argument_count, unused;
  Shape shapes[1024];
};

enum { CONTROL = 0, CHANNEL = 3, NOT_CONFINED = 72, PATH_BYTES = 4096 };

using Main = int (*)(int, char **, char **);
Main clang_main;
const Job *job;
// LLVM asks the real name of each file that it has just opened, so the name comes with the file.
char last_opened[PATH_BYTES];
size_t last_opened_size;

ssize_t receive(int socket, iovec *parts, size_t part_count, int *descriptors, size_t count) {
  alignas(cmsghdr) char control[CMSG_SPACE(4 * sizeof(int))];
  msghdr message = {nullptr, 0, parts, part_count, control, sizeof control, 0};
  ssize_t size = recvmsg(socket, &message, 0);
  if (cmsghdr *header = size > 0 ? CMSG_FIRSTHDR(&message) : nullptr)
    memcpy(descriptors, CMSG_DATA(header), count * sizeof(int));
  return size;
}

long ask_worker(long number, const long *arguments) {
  Shape shape = job->shapes[number % 1024];
  auto path = [&](int index) {
    const char *text = index >= 0 && arguments[index] ? (const char *)arguments[index] : "";
    return iovec{(void *)text, strlen(text) + 1};
  };
  iovec question[] = {
      {&number, sizeof number}, {(void *)arguments, 6 * sizeof(long)}, path(shape.path),
      path(shape.second_path)};
  if (number == SYS_newfstatat && question[2].iov_len == 1 && arguments[3] & AT_EMPTY_PATH)
    return syscall(SYS_fstat, arguments[0], arguments[2]) ? -errno : 0; // How glibc says `fstat`.
  constexpr char open_files[] = "/proc/self/fd/";
  if (shape.reads_link && !strncmp((char *)question[2].iov_base, open_files, strlen(open_files))) {
    size_t room = arguments[shape.buffer + 1];
    size_t size = room < last_opened_size ? room : last_opened_size;
    memcpy((void *)arguments[shape.buffer], last_opened, size);
    return size;
  }

  long result;
  int descriptor = -1;
  void *buffer = shape.buffer < 0 ? last_opened : (void *)arguments[shape.buffer];
  iovec answer[] = {{&result, sizeof result}, {buffer, PATH_BYTES}};
  ssize_t size;
  if (writev(CHANNEL, question, 4) < 0 || (size = receive(CHANNEL, answer, 2, &descriptor, 1)) <= 0)
    _exit(NOT_CONFINED);
  if (buffer == last_opened && size > (ssize_t)sizeof result)
    last_opened_size = size - sizeof result;
  return descriptor < 0 ? result : descriptor;
}

void on_trap(int, siginfo_t *trap, void *context) {
  int saved = errno;
  mcontext_t &machine = ((ucontext_t *)context)->uc_mcontext;
#if defined(__x86_64__)
  greg_t *r = machine.gregs;
  long arguments[8] = {r[REG_RDI], r[REG_RSI], r[REG_RDX], r[REG_R10], r[REG_R8], r[REG_R9]};
  r[REG_RAX] = ask_worker(trap->si_syscall, arguments);
#elif defined(__aarch64__)
  long arguments[8] = {};
  memcpy(arguments, machine.regs, 6 * sizeof(long));
  machine.regs[0] = ask_worker(trap->si_syscall, arguments);
#else
#error "whole compiles need a worker on x86-64 or AArch64"
#endif
  errno = saved;
}

// The descriptors are the job, its standard output, its standard error and its channel.
[[noreturn]] void be_job(const int *descriptors, pid_t server, char **environment) {
  size_t size = lseek(descriptors[0], 0, SEEK_END);
  char *bytes = (char *)mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, descriptors[0], 0);
  job = (const Job *)bytes;
  sock_fprog filter = {(unsigned short)job->filter_length, (sock_filter *)(job + 1)};
  char **arguments = (char **)calloc(job->argument_count + 1, sizeof(char *));
  char *next = (char *)(filter.filter + filter.len);
  for (int i = 0; i < job->argument_count; i++, next += strlen(next) + 1)
    arguments[i] = next;

  sched_param priority = {};
  sched_setscheduler(0, job->scheduling_policy, &priority); // Some container runtimes refuse it.
  struct sigaction action = {};
  action.sa_sigaction = on_trap;
  action.sa_flags = SA_SIGINFO;
  bool failed = prctl(PR_SET_PDEATHSIG, SIGKILL) || getppid() != server || close(CONTROL);
  for (int i = 1; i <= CHANNEL; i++)
    failed |= dup2(descriptors[i], i) < 0;
  for (int i = CHANNEL + 1; i < 16; i++)
    close(i);
  // An empty standard input, so that no file takes its place.
  int nothing[2];
  failed |= pipe(nothing) || close(nothing[1]) || sigaction(SIGSYS, &action, nullptr) ||
            prctl(PR_SET_DUMPABLE, 0) || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
  if (failed)
    _exit(NOT_CONFINED);
  exit(clang_main(job->argument_count, arguments, environment));
}

// One job at a time. Its data never enters this process, so no later job inherits any.
int serve(int, char **, char **environment) {
  pid_t server = getpid();
  int status = 0, descriptors[4];
  char order;
  iovec part = {&order, 1};
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // mimalloc's `operator new` aborts without a word, so exit with its error number first.
  if (void *on_error = dlsym(RTLD_DEFAULT, "mi_register_error"))
    ((void (*)(void (*)(int), void *))on_error)(_exit, nullptr);
  while (write(CONTROL, &status, sizeof status) > 0 &&
         receive(CONTROL, &part, 1, descriptors, 4) > 0) {
    pid_t child = fork();
    if (!child)
      be_job(descriptors, server, environment);
    for (int descriptor : descriptors)
      close(descriptor);
    if (child < 0 || waitpid(child, &status, 0) < 0)
      break;
  }
  _exit(0);
}

} // namespace

extern "C" int __libc_start_main(Main main, int count, char **arguments, void *init, void *fini,
                                 void *loader_fini, void *stack_end) {
  clang_main = main;
  auto start = (decltype(&__libc_start_main))dlsym(RTLD_NEXT, "__libc_start_main");
  return start(serve, count, arguments, init, fini, loader_fini, stack_end);
}
