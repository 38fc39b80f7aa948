// The landings of one move as a list, for a search that goes through them or draws one.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/landings.hpp>
#include <foregone/core/random.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A game without dice has nothing to list.
template <class Game>
struct landing_list {
  static constexpr dice_fault fault = dice_fault::none;
};

template <chance_game Game>
class landing_list<Game> {
 public:
  struct entry {
    position_of<Game> next = position_of<Game>();
    std::uint32_t weight = 0;
  };

  /// A law that any move so far has broken, which the search must report.
  dice_fault fault = dice_fault::none;

  /// Lists those of the move `m` of `p`. A move that has none stays put, so it is never empty.
  constexpr void list(const Game& rules, const position_of<Game>& p, const move_of<Game>& m) {
    entries_.truncate(0);
    total_ = 0;
    const auto add = [this](const position_of<Game>& next, std::uint32_t weight) {
      entry& added = entries_.grow_by_one();
      added.next = next;
      added.weight = weight;
      total_ += weight;
    };
    const dice_fault found = detail::for_each_landing(rules, p, m, add);
    if (found != dice_fault::none) fault = found;
    if (entries_.empty()) add(p, 1);
  }

  [[nodiscard]] constexpr std::size_t size() const { return entries_.size(); }
  [[nodiscard]] constexpr const entry* begin() const { return entries_.begin(); }
  [[nodiscard]] constexpr const entry* end() const { return entries_.end(); }
  constexpr const entry& operator[](std::size_t place) const { return entries_[place]; }

  /// The sum of the weights.
  [[nodiscard]] constexpr std::uint32_t total() const { return total_; }

  /// The place of the landing that holds `point`, when the weights are laid end to end from 0.
  [[nodiscard]] constexpr std::size_t place_at(std::uint32_t point) const {
    std::size_t place = 0;
    for (; point >= entries_[place].weight; ++place) point -= entries_[place].weight;
    return place;
  }

  /// One of them, each as likely as its weight says.
  [[nodiscard]] constexpr const position_of<Game>& draw(random_source& random) const {
    return entries_[size() == 1 ? 0 : place_at(random.below(total_))].next;
  }

 private:
  buffer<entry> entries_;
  std::uint32_t total_ = 0;
};

/// Bounds on `points`, which a `double` may be too coarse to hold.
[[nodiscard]] constexpr value_bounds<double> bounds_on(std::int64_t points) {
  const auto nearest = static_cast<double>(points);
  const double size = nearest < 0 ? -nearest : nearest;
  const double slack = size < 0x1p53 ? 0 : size * 0x1p-52;
  return {nearest - slack, nearest + slack};
}

/// The value of a position that is sure to end with `score`, however any dice fall.
template <game_or_chance_game Game>
[[nodiscard]] constexpr value_of<Game> sure_value(std::int64_t score) {
  if constexpr (game<Game>) {
    return static_cast<value_of<Game>>(score);
  } else if constexpr (keeps_score<Game>) {
    return detail::bounds_on(score);
  } else {
    const double share = static_cast<double>(score + 1) / 2;
    return {share, share};
  }
}

}  // namespace foregone::detail
