// A pool of threads with a ring of results.
#include "tools/cli/in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace taut::cli {
namespace {

constexpr std::size_t most_waiting = 128;

class Schedule {
 public:
  Schedule(std::size_t count, const std::function<Completion(std::size_t)>& job)
      : count_(count), job_(job), waiting_(std::min(count, most_waiting)) {}

  void work() noexcept {
    std::unique_lock lock(mutex_);
    try {
      for (;;) {
        has_room_.wait(lock, [&] { return failure_ || started_ - completed_ < waiting_.size(); });
        if (failure_ || started_ == count_) return;
        const std::size_t index = started_++;
        lock.unlock();
        Completion completion = job_(index);
        lock.lock();
        slot(index) = std::move(completion);
        for (; !failure_ && slot(completed_); ++completed_) std::exchange(slot(completed_), nullptr)();
        has_room_.notify_all();
      }
    } catch (...) {
      if (!lock) lock.lock();
      if (!failure_) failure_ = std::current_exception();
      has_room_.notify_all();
    }
  }

  void throw_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  Completion& slot(std::size_t index) { return waiting_[index % waiting_.size()]; }

  std::size_t count_;
  const std::function<Completion(std::size_t)>& job_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::vector<Completion> waiting_;
  std::size_t started_ = 0;
  std::size_t completed_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(std::size_t count, bool in_parallel, const std::function<Completion(std::size_t)>& job) {
  if (count == 0) return;
  Schedule schedule(count, job);
  const std::size_t threads =
      in_parallel && count > 1 ? std::min<std::size_t>(count, std::thread::hardware_concurrency()) : 1;
  std::vector<std::jthread> helpers;
  for (std::size_t started = 1; started < threads; ++started) {
    try {
      helpers.emplace_back([&] { schedule.work(); });
    } catch (const std::system_error&) {
      break;  // The threads that did start do all the work.
    }
  }
  schedule.work();
  helpers.clear();
  schedule.throw_failure();
}

}  // namespace taut::cli
