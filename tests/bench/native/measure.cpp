// measure INPUT COMMAND...: runs a command on an input, and prints its seconds, peak kilobytes,
// CPU seconds and exit status.
// A child starts with its parent's peak memory, so the parent has to be this small.
#include <chrono>
#include <cstdio>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open(argv[1], O_RDONLY), STDIN_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execvp(argv[2], argv + 2);
    std::perror(argv[2]);
    _exit(2);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status)) return 1;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  timeval cpu{};
  timeradd(&usage.ru_utime, &usage.ru_stime, &cpu);
  std::printf("%.6f %ld %ld.%06ld %d\n", elapsed.count(), usage.ru_maxrss, cpu.tv_sec, cpu.tv_usec,
              WEXITSTATUS(status));
  return 0;
}
