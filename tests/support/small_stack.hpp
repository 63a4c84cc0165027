// Runs work on a stack so small that recursion on the input's nesting would overflow it.
#pragma once

#include <pthread.h>

#include <future>
#include <system_error>
#include <utility>

namespace taut::test {

// Waits for `work` to end on a thread with 256 KiB of stack, and passes on its exception.
template <class Work>
void on_small_stack(Work work) {
  std::packaged_task<void()> task(std::move(work));
  const auto run = [](void* argument) -> void* {
    (*static_cast<std::packaged_task<void()>*>(argument))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t thread{};
  int error = pthread_attr_setstacksize(&attributes, 256 * 1024);
  if (error == 0) error = pthread_create(&thread, &attributes, run, &task);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
  pthread_join(thread, nullptr);
  task.get_future().get();
}

}  // namespace taut::test
