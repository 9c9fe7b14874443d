#include "js/arena.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace loopscope::js {

Arena::~Arena() {
  for (void* chunk : chunks_) std::free(chunk);
  // Unpooled, what is left is a leak, and stays for the sanitizer to report.
  if constexpr (kPooled) {
    for (Header* block : large_) std::free(block);
  }
}

JSRuntime* Arena::newRuntime() {
  static constexpr JSMallocFunctions kFunctions{
      [](JSMallocState* state, std::size_t size) { return static_cast<Arena*>(state->opaque)->allocate(*state, size); },
      [](JSMallocState* state, void* block) { static_cast<Arena*>(state->opaque)->release(*state, block); },
      [](JSMallocState* state, void* block, std::size_t size) {
        return static_cast<Arena*>(state->opaque)->reallocate(*state, block, size);
      },
      [](const void* block) -> std::size_t { return block != nullptr ? headerOf(block)->size : 0; },
  };
  return JS_NewRuntime2(&kFunctions, this);
}

bool Arena::admit(JSMallocState& state, std::size_t more) {
  constexpr std::uint64_t kGraceBytes = std::uint64_t{32} << 20U;
  const std::uint64_t total = std::uint64_t{state.malloc_size} + more;
  if (total > limit_) onFull_();
  return total <= limit_ + kGraceBytes;
}

void* Arena::allocate(JSMallocState& state, std::size_t size) {
  if (!admit(state, size)) return nullptr;
  Header* header = nullptr;
  if (size > kLargestPooled) {
    header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (header == nullptr) return nullptr;
    header->index = static_cast<std::uint32_t>(large_.size());
    large_.push_back(header);
  } else {
    size = std::max(kGrain, (size + kGrain - 1) & ~(kGrain - 1));
    if (void*& freed = freeLists_[size / kGrain]; freed != nullptr) {
      state.malloc_size += size;
      return std::exchange(freed, *static_cast<void**>(freed));
    }
    if (room_ < sizeof(Header) + size) {
      void* chunk = std::malloc(kChunkBytes);
      if (chunk == nullptr) return nullptr;
      next_ = static_cast<std::byte*>(chunks_.emplace_back(chunk));
      room_ = kChunkBytes;
    }
    header = reinterpret_cast<Header*>(next_);
    next_ += sizeof(Header) + size;
    room_ -= sizeof(Header) + size;
  }
  header->size = static_cast<std::uint32_t>(size);
  state.malloc_size += size;
  return header + 1;
}

void Arena::release(JSMallocState& state, void* block) {
  if (block == nullptr) return;
  Header* header = headerOf(block);
  state.malloc_size -= header->size;
  if (header->size <= kLargestPooled) {
    *static_cast<void**>(block) = std::exchange(freeLists_[header->size / kGrain], block);
    return;
  }
  large_.back()->index = header->index;
  large_[header->index] = large_.back();
  large_.pop_back();
  std::free(header);
}

void* Arena::reallocate(JSMallocState& state, void* block, std::size_t size) {
  if (size == 0) {
    release(state, block);
    return nullptr;
  }
  const std::size_t oldSize = block != nullptr ? headerOf(block)->size : 0;
  if (oldSize > kLargestPooled && size > kLargestPooled) {
    if (size > oldSize && !admit(state, size - oldSize)) return nullptr;
    auto* header = static_cast<Header*>(std::realloc(headerOf(block), sizeof(Header) + size));
    if (header == nullptr) return nullptr;
    header->size = static_cast<std::uint32_t>(size);
    large_[header->index] = header;
    state.malloc_size += size - oldSize;
    return header + 1;
  }
  if (size <= oldSize && oldSize <= kLargestPooled) return block;
  void* moved = allocate(state, size);
  if (moved == nullptr || block == nullptr) return moved;
  std::memcpy(moved, block, std::min(oldSize, size));
  release(state, block);
  return moved;
}

}  // namespace loopscope::js
