#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

namespace loopscope {

// Rows that are only ever appended. They never move, and unlike a vector's they need no room to double in.
// A deque would do, but appending to one is the slowest part of a step.
template <typename Row>
class Table {
 public:
  static_assert(std::is_trivially_copyable_v<Row>);
  using value_type = Row;

  struct Iterator {
    const Table* table;
    std::uint32_t index;

    const Row& operator*() const { return (*table)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  Table() = default;
  explicit Table(const Row& first) { push_back(first); }

  void push_back(const Row& row) {
    if (size_ % kChunkRows == 0) addChunk();
    std::construct_at(&(*this)[size_++], row);
  }
  Row& operator[](std::uint32_t index) { return chunks_[index / kChunkRows].get()[index % kChunkRows]; }
  const Row& operator[](std::uint32_t index) const { return chunks_[index / kChunkRows].get()[index % kChunkRows]; }
  [[nodiscard]] const Row& back() const { return (*this)[size_ - 1]; }
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size_}; }

 private:
  static constexpr std::uint32_t kChunkRows = 256;
  struct Free {
    void operator()(Row* chunk) const { std::allocator<Row>().deallocate(chunk, kChunkRows); }
  };

  [[gnu::noinline]] void addChunk() { chunks_.emplace_back(std::allocator<Row>().allocate(kChunkRows)); }

  std::vector<std::unique_ptr<Row, Free>> chunks_;
  std::uint32_t size_ = 0;
};

}  // namespace loopscope
