// Stands in for clang: `probe -cc1 -fno-temp-file ACTION PATH` exits with 0 if the action worked.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

int main(int count, char **words) {
  if (count < 5)
    return 2;
  const char *action = words[3], *path = words[4];
  static char block[1 << 16];
#define ON(name) if (!strcmp(action, name))
  ON("read") return read(open(path, O_RDONLY), block, 1) != 1;
  ON("write") return write(open(path, O_RDWR), "x", 1) != 1;
  ON("truncate") return ftruncate(open(path, O_RDWR), 0) != 0;
  ON("map") return mmap(0, 1, PROT_WRITE, MAP_SHARED, open(path, O_RDWR), 0) == MAP_FAILED;
  ON("remove") return unlink(path) != 0;
  ON("create") return write(creat(path, 0600), "x", 1) != 1;
  ON("replace") return write(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600), "x", 1) != 1;
  ON("socket") return socket(AF_UNIX, SOCK_STREAM, 0) < 0;
  ON("fork") return fork() < 0;
  ON("execute") return execl("/bin/true", "true", NULL) < 0;
  ON("signal") return kill(getpid(), 0) != 0;
  ON("crash") abort();
  ON("wait") for (;;) sleep(1);
  ON("print") for (;;) write(1, block, sizeof block);
  return 2;
}
