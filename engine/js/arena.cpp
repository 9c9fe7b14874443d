#include "js/arena.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "js/quickjs/language.h"

namespace loopscope::js {

JSContext* Arena::open(std::size_t limit, std::function<void()> onFull) {
  if constexpr (!kPooled) {
    limit_ = SIZE_MAX / 2;
    context_ = newContext();
  } else if (context_ == nullptr) {
    base_.resize(kBaseBytes);
    pool_ = {.next = base_.data(), .room = kBaseBytes};
    context_ = newContext();
    if (!chunks_.empty()) std::abort();
    pristineBase_.assign(base_.data(), pool_.next);
    pristinePool_ = pool_;
  } else {
    std::memcpy(base_.data(), pristineBase_.data(), pristineBase_.size());
    pool_ = pristinePool_;
  }
  limit_ = limit;
  onFull_ = std::move(onFull);
  JS_UpdateStackTop(JS_GetRuntime(context_));
  // Most runs end before collecting cycles would gain anything.
  JS_SetGCThreshold(JS_GetRuntime(context_), std::min<std::size_t>(limit / 4, std::size_t{16} << 20U));
  return context_;
}

void Arena::close() {
  if constexpr (kPooled) {
    for (void* chunk : chunks_) std::free(chunk);
    for (Header* block : large_) std::free(block);
    chunks_.clear();
    large_.clear();
  } else {
    JSRuntime* runtime = JS_GetRuntime(context_);
    JS_FreeContext(context_);
    JS_FreeRuntime(runtime);
  }
}

JSContext* Arena::newContext() {
  static constexpr JSMallocFunctions kFunctions{
      [](JSMallocState* state, std::size_t size) { return static_cast<Arena*>(state->opaque)->allocate(*state, size); },
      [](JSMallocState* state, void* block) { static_cast<Arena*>(state->opaque)->release(*state, block); },
      [](JSMallocState* state, void* block, std::size_t size) {
        return static_cast<Arena*>(state->opaque)->reallocate(*state, block, size);
      },
      [](const void* block) -> std::size_t { return block != nullptr ? headerOf(block)->size : 0; },
  };
  JSContext* context = JS_NewContext(JS_NewRuntime2(&kFunctions, this));
  qjs_add_builtins(context);
  return context;
}

bool Arena::admit(JSMallocState& state, std::size_t more) {
  constexpr std::uint64_t kGraceBytes = std::uint64_t{32} << 20U;
  const std::uint64_t total = std::uint64_t{state.malloc_size} + more;
  if (total > limit_) onFull_();
  if (kPooled && more > kLargestPooled && context_ != nullptr) qjs_spend(context_, more);
  return total <= limit_ + kGraceBytes;
}

void* Arena::allocate(JSMallocState& state, std::size_t size) {
  if (!admit(state, size)) return nullptr;
  Header* header = nullptr;
  // The built-ins must lie in the base, however large.
  if (size > kLargestPooled && (context_ != nullptr || !kPooled)) {
    header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (header == nullptr) return nullptr;
    header->index = static_cast<std::uint32_t>(large_.size());
    large_.push_back(header);
  } else {
    size = std::max(kGrain, (size + kGrain - 1) & ~(kGrain - 1));
    if (size <= kLargestPooled && pool_.freeLists[size / kGrain] != nullptr) {
      void*& freed = pool_.freeLists[size / kGrain];
      state.malloc_size += size;
      return std::exchange(freed, *static_cast<void**>(freed));
    }
    if (pool_.room < sizeof(Header) + size) {
      void* chunk = std::malloc(kChunkBytes);
      if (chunk == nullptr) return nullptr;
      pool_.next = static_cast<std::byte*>(chunks_.emplace_back(chunk));
      pool_.room = kChunkBytes;
    }
    header = reinterpret_cast<Header*>(pool_.next);
    header->index = kInChunk;
    pool_.next += sizeof(Header) + size;
    pool_.room -= sizeof(Header) + size;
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
    *static_cast<void**>(block) = std::exchange(pool_.freeLists[header->size / kGrain], block);
    return;
  }
  if (header->index == kInChunk) return;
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
  if (block != nullptr && headerOf(block)->index != kInChunk && size > kLargestPooled) {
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
