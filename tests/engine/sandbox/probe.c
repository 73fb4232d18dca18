// A tool that does what its arguments say. A call's exit status is its errno, or 0.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define CALL(name, call) if (!strcmp(argv[1], name)) return (long)(call) < 0 ? errno : 0

int main(int argc, char **argv) {
  char *path = argv[argc - 1];
  CALL("read", open(path, O_RDONLY));
  CALL("list", open(path, O_RDONLY | O_DIRECTORY));
  CALL("write", open(path, O_WRONLY | O_CREAT, 0600));
  CALL("truncate", open(path, O_RDONLY | O_TRUNC));
  CALL("remove", unlink(path));
  CALL("take", rename(path, "out"));
  CALL("link", link(path, "out"));
  CALL("symlink", symlink(path, "out"));
  CALL("chmod", chmod(path, 0777));
  CALL("fchmod", fchmod(open(path, O_RDONLY), 0777));
  CALL("touch", utimensat(AT_FDCWD, path, NULL, 0));
  CALL("execute", execl(path, path, "nothing", NULL));
  CALL("fifo", mkfifo("out", 0600));
  CALL("mkdir", mkdir("out", 0700));
  CALL("socket", socket(AF_UNIX, SOCK_STREAM, 0));
  CALL("fork", fork());
  CALL("signal", kill(getpid(), 0));
  CALL("limit", setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}));
  CALL("abort", (abort(), 0));
  CALL("fault", *(volatile int *)8);
  CALL("grow", ftruncate(open("out", O_WRONLY | O_CREAT, 0600), atol(path)));
  if (!strcmp(argv[1], "inherited")) {
    struct stat status;
    for (char **entry = environ; *entry; entry++) puts(*entry);
    for (int file = 0; file < 1024; file++)
      if (!fstat(file, &status)) printf("%d ", file);
    printf("%d", getchar());
  }
  if (!strcmp(argv[1], "litter"))
    for (int count = 0; count < 5000; count++) {
      char name[16];
      sprintf(name, "%d", count);
      close(open(name, O_WRONLY | O_CREAT, 0));
    }
  if (!strcmp(argv[1], "litter") || !strcmp(argv[1], "wait")) {
    open("waiting", O_WRONLY | O_CREAT, 0600);
    sleep(60);
  }
  return 0;
}
