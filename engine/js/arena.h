#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

#include "quickjs.h"

namespace loopscope::js {

// The memory of one QuickJS runtime. A run allocates thousands of small blocks and then drops them all, so they come
// from free lists over a few chunks, and the runtime needs no teardown.
class Arena {
 public:
  // Sanitizers need to see each block, and the teardown that shows leaked references.
#ifdef __SANITIZE_ADDRESS__
  static constexpr bool kPooled = false;
#else
  static constexpr bool kPooled = true;
#endif

  // `onFull` is called by each allocation past `limit`. They go on succeeding for a while, so that the run can stop
  // at a statement rather than midway through QuickJS's own code.
  Arena(std::size_t limit, std::function<void()> onFull) : limit_(limit), onFull_(std::move(onFull)) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  JSRuntime* newRuntime();

 private:
  static constexpr std::size_t kGrain = 8;
  static constexpr std::size_t kLargestPooled = kPooled ? 512 : 0;
  static constexpr std::size_t kChunkBytes = std::size_t{64} << 10U;

  struct alignas(kGrain) Header {
    std::uint32_t size;
    // For a large block, its index in `large_`.
    std::uint32_t index;
  };

  static Header* headerOf(const void* block) { return static_cast<Header*>(const_cast<void*>(block)) - 1; }
  bool admit(JSMallocState& state, std::size_t more);
  void* allocate(JSMallocState& state, std::size_t size);
  void* reallocate(JSMallocState& state, void* block, std::size_t size);
  void release(JSMallocState& state, void* block);

  std::size_t limit_;
  std::function<void()> onFull_;
  std::array<void*, kLargestPooled / kGrain + 1> freeLists_{};
  std::vector<void*> chunks_;
  std::byte* next_ = nullptr;
  std::size_t room_ = 0;
  std::vector<Header*> large_;
};

}  // namespace loopscope::js
