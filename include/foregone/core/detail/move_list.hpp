// The moves of one position, as a list that a `for` loop can leave with `break`.
//
// The rules may keep a scratch buffer, so they must not be called from inside their own callback.
// A loop over this list may call them freely.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/game.hpp>

#include <cstddef>
#include <utility>

namespace foregone::detail {

struct only_promising {};

/// A few moves fit inside the list itself, so most positions allocate nothing.
template <game_or_chance_game Game>
class move_list {
  using move = move_of<Game>;

 public:
  /// `bytes_held`, if given, counts what the list has allocated for as long as it lives.
  constexpr move_list(const Game& rules, const position_of<Game>& p,
                      std::size_t* bytes_held = nullptr)
      : move_list(bytes_held) {
    rules.moves(p, adder{this});
  }

  /// Those that `promising_moves` offers.
  constexpr move_list(const Game& rules, const position_of<Game>& p, only_promising /*tag*/)
      : move_list(nullptr) {
    rules.promising_moves(p, adder{this});
  }

  move_list(const move_list&) = delete;
  move_list(move_list&&) = delete;
  move_list& operator=(const move_list&) = delete;
  move_list& operator=(move_list&&) = delete;
  constexpr ~move_list() {
    if (outside_ != nullptr) release();
  }

  [[nodiscard]] constexpr bool empty() const noexcept { return begin_ == end_; }
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    return static_cast<std::size_t>(end_ - begin_);
  }
  constexpr const move& operator[](std::size_t index) const noexcept { return begin_[index]; }
  [[nodiscard]] constexpr const move* begin() const noexcept { return begin_; }
  [[nodiscard]] constexpr const move* end() const noexcept { return end_; }

 private:
  /// The other constructors delegate to this one, so that the destructor runs if `moves` throws.
  constexpr explicit move_list(std::size_t* bytes_held) : bytes_held_(bytes_held) {}

  struct adder {
    move_list* list;

    constexpr void operator()(const move& m) const {
      if (list->end_ == list->limit_) [[unlikely]]
        list->grow();
      *list->end_ = m;
      list->end_ += 1;
    }
  };

  FOREGONE_NOINLINE constexpr void grow() {
    const std::size_t count = size();
    move* const larger = detail::try_allocate<move>(4 * count);
    if (larger == nullptr) raise(out_of_memory(4 * count * sizeof(move)));
    for (std::size_t i = 0; i < count; ++i) larger[i] = std::move(begin_[i]);
    if (outside_ != nullptr) release();
    if (bytes_held_ != nullptr) *bytes_held_ += 4 * count * sizeof(move);
    outside_ = begin_ = larger;
    end_ = larger + count;
    limit_ = larger + 4 * count;
  }

  constexpr void release() {
    const auto capacity = static_cast<std::size_t>(limit_ - begin_);
    if (bytes_held_ != nullptr) *bytes_held_ -= capacity * sizeof(move);
    ::delete[] outside_;
  }

  static constexpr std::size_t room = sizeof(move) <= 48 ? 48 / sizeof(move) : 1;

  move inside_[room];  // left unset, as zeroing it slows every node
  std::size_t* bytes_held_;
  move* outside_ = nullptr;
  move* begin_ = inside_;
  move* end_ = inside_;
  move* limit_ = inside_ + room;
};

}  // namespace foregone::detail
