// The engine's growable array. It behaves as `std::vector` does, but lists of all types share the code that
// allocates, grows and copies, where a vector brings its own for each type. Descriptions, which users
// build, hold vectors.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace sparkfield {

// The part of a list that does not depend on its type. It moves items as bytes.
class ListStorage {
 public:
  ListStorage(const ListStorage&) = delete;
  ListStorage& operator=(const ListStorage&) = delete;

  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }

 protected:
  static constexpr std::align_val_t alignment{16};  // That of a SIMD vector.

  ListStorage() = default;
  [[gnu::noinline]] ListStorage(ListStorage&& other) noexcept { swap(other); }
  [[gnu::noinline]] ~ListStorage() { ::operator delete(items_, alignment); }

  [[gnu::noinline]] void swap(ListStorage& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  // Frees its own room, and leaves `other` with none.
  [[gnu::noinline]] void take(ListStorage& other) noexcept {
    ListStorage taken(std::move(other));
    swap(taken);
  }

  [[gnu::noinline]] void reserve_bytewise(std::size_t capacity, std::size_t item_size) {
    if (capacity <= capacity_) return;
    // A size that overflows asks for more than there can be.
    const std::size_t bytes = capacity > PTRDIFF_MAX / item_size ? PTRDIFF_MAX : capacity * item_size;
    void* const items = ::operator new(bytes, alignment);
    if (size_ != 0) std::memcpy(items, items_, size_ * item_size);
    ::operator delete(std::exchange(items_, items), alignment);
    capacity_ = capacity;
  }

  [[gnu::noinline]] void grow_bytewise(std::size_t size, std::size_t item_size) {
    reserve_bytewise(capacity_for(size), item_size);
  }

  [[gnu::noinline]] void assign_bytewise(const void* items, std::size_t size, std::size_t item_size) {
    size_ = 0;
    reserve_bytewise(size, item_size);
    if (size != 0) std::memmove(items_, items, size * item_size);
    size_ = size;
  }

  std::size_t capacity_for(std::size_t size) const {
    return size <= capacity_ ? capacity_ : std::max(size, 2 * capacity_);
  }

  void* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

template <class T>
class List : public ListStorage {
 public:
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;

  List() = default;
  explicit List(std::size_t size) { resize(size); }
  List(std::size_t size, T item) { resize(size, item); }
  List(std::initializer_list<T> items) { assign(items.begin(), items.end()); }
  template <std::contiguous_iterator Iterator>
  List(Iterator first, Iterator last) {
    assign(first, last);
  }
  List(const List& other) : ListStorage() { *this = other; }
  List(List&&) noexcept = default;
  ~List() {
    if constexpr (!std::is_trivially_destructible_v<T>) clear();
  }

  // Keeps its room if that is enough.
  List& operator=(const List& other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  List& operator=(List&& other) noexcept {
    if constexpr (!std::is_trivially_destructible_v<T>) clear();
    take(other);
    return *this;
  }

  T* data() { return static_cast<T*>(items_); }
  const T* data() const { return static_cast<const T*>(items_); }
  T* begin() { return data(); }
  const T* begin() const { return data(); }
  T* end() { return data() + size_; }
  const T* end() const { return data() + size_; }
  T& operator[](std::size_t index) { return data()[checked(index)]; }
  const T& operator[](std::size_t index) const { return data()[checked(index)]; }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }

  void reserve(std::size_t capacity) {
    static_assert(alignof(T) <= static_cast<std::size_t>(alignment));
    if constexpr (std::is_trivially_copyable_v<T>) {
      reserve_bytewise(capacity, sizeof(T));
    } else if (capacity > capacity_) {
      List larger;
      larger.reserve_bytewise(capacity, sizeof(T));
      for (T& item : *this) larger.construct_last(std::move(item));
      swap(larger);
    }
  }

  // An item is taken by value, so it may be one of the list's own.
  void push_back(T item) {
    if (size_ == capacity_) grow(size_ + 1);
    construct_last(std::move(item));
  }
  // No argument may refer into the list.
  template <class... Arguments>
  T& emplace_back(Arguments&&... arguments) {
    if (size_ == capacity_) grow(size_ + 1);
    return construct_last(std::forward<Arguments>(arguments)...);
  }
  void pop_back() { shorten(checked(size_ - 1)); }
  void clear() { shorten(0); }

  void resize(std::size_t size) {
    if (size <= size_) return shorten(size);
    grow(size);
    std::uninitialized_value_construct(end(), data() + size);
    size_ = size;
  }
  void resize(std::size_t size, T item) {
    if (size <= size_) return shorten(size);
    grow(size);
    std::uninitialized_fill(end(), data() + size, item);
    size_ = size;
  }
  void assign(std::size_t size, T item) {
    clear();
    reserve(size);
    resize(size, item);
  }
  // The items are not the list's own.
  template <std::contiguous_iterator Iterator>
  void assign(Iterator first, Iterator last) {
    static_assert(std::is_same_v<std::iter_value_t<Iterator>, T>);
    const auto size = static_cast<std::size_t>(last - first);
    if constexpr (std::is_trivially_copyable_v<T>) {
      assign_bytewise(static_cast<const void*>(std::to_address(first)), size, sizeof(T));
    } else {
      clear();
      reserve(size);
      for (; first != last; ++first) construct_last(*first);
    }
  }

  T* insert(const T* place, T item) {
    const auto index = place - begin();
    emplace_back(item);
    std::move_backward(begin() + index, end() - 1, end());
    begin()[index] = std::move(item);
    return begin() + index;
  }
  // The index of the item, which is added if it is new.
  std::size_t find_or_add(const T& item) {
    const auto index = static_cast<std::size_t>(std::find(begin(), end(), item) - begin());
    if (index == size_) push_back(item);
    return index;
  }
  T* erase(T* first, T* last) {
    if (first != last) shorten(static_cast<std::size_t>(std::move(last, end(), first) - begin()));
    return first;
  }
  T* erase(T* place) { return erase(place, place + 1); }
  template <class Condition>
  void erase_if(Condition is_unwanted) {
    shorten(static_cast<std::size_t>(std::remove_if(begin(), end(), is_unwanted) - begin()));
  }

  bool operator==(const List& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

 private:
  std::size_t checked(std::size_t index) const {
    assert(index < size_);
    return index;
  }

  void grow(std::size_t size) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      grow_bytewise(size, sizeof(T));
    } else {
      reserve(capacity_for(size));
    }
  }

  template <class... Arguments>
  T& construct_last(Arguments&&... arguments) {
    return *std::construct_at(data() + size_++, std::forward<Arguments>(arguments)...);
  }

  void shorten(std::size_t size) {
    if constexpr (!std::is_trivially_destructible_v<T>) std::destroy(begin() + size, end());
    size_ = size;
  }
};

}  // namespace sparkfield
