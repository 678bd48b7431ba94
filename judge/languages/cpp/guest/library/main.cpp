// Calls the `main` of a whole program. Clang names it by its parameters.
#include <frontier/host.h>

extern "C" {
[[gnu::weak]] int __main_void();
[[gnu::weak]] int __main_argc_argv(int, char**);

void __judge_main() {
  std::vector<char*> arguments;
  for (long size; (size = __judge_argument(arguments.size(), nullptr)) >= 0;) {
    arguments.push_back(new char[size + 1]());
    __judge_argument(arguments.size() - 1, arguments.back());
  }
  arguments.push_back(nullptr);
  exit(__main_void ? __main_void() : __main_argc_argv(arguments.size() - 1, arguments.data()));
}
}
