#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "quickjs.h"

namespace loopscope::js {

// The memory that QuickJS runs in, one run at a time.
//
// Setting up the built-ins takes longer than a small snippet does, and so does freeing them. So they are set up once,
// at the start of the arena; each run begins by copying those bytes back, and ends by dropping all the rest.
class Arena {
 public:
  // Sanitizers need to see each block, and the teardown that shows leaked references.
#ifdef __SANITIZE_ADDRESS__
  static constexpr bool kPooled = false;
#else
  static constexpr bool kPooled = true;
#endif

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  // A context as new. `onFull` is called by each allocation past `limit`. They go on succeeding for a while, so that
  // the run can stop at a statement rather than midway through QuickJS's own code.
  JSContext* open(std::size_t limit, std::function<void()> onFull);
  void close();

 private:
  static constexpr std::size_t kGrain = 8;
  static constexpr std::size_t kLargestPooled = kPooled ? 512 : 0;
  static constexpr std::size_t kChunkBytes = std::size_t{64} << 10U;
  static constexpr std::size_t kBaseBytes = std::size_t{256} << 10U;
  static constexpr std::uint32_t kInChunk = UINT32_MAX;

  struct alignas(kGrain) Header {
    std::uint32_t size;
    // Its index in `large_`, or `kInChunk`.
    std::uint32_t index;
  };
  struct Pool {
    std::array<void*, kLargestPooled / kGrain + 1> freeLists{};
    std::byte* next = nullptr;
    std::size_t room = 0;
  };

  static Header* headerOf(const void* block) { return static_cast<Header*>(const_cast<void*>(block)) - 1; }
  JSContext* newContext();
  bool admit(JSMallocState& state, std::size_t more);
  void* allocate(JSMallocState& state, std::size_t size);
  void* reallocate(JSMallocState& state, void* block, std::size_t size);
  void release(JSMallocState& state, void* block);

  JSContext* context_ = nullptr;
  std::size_t limit_ = SIZE_MAX / 2;
  std::function<void()> onFull_;
  Pool pool_;
  std::vector<void*> chunks_;
  std::vector<Header*> large_;

  std::vector<std::byte> base_;
  std::vector<std::byte> pristineBase_;
  Pool pristinePool_;
};

}  // namespace loopscope::js
