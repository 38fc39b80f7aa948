// A table of every position of a game, which can be asked about each, or gone through.
#pragma once

#include <foregone/search/detail/tables/builder/run.hpp>
#include <foregone/search/detail/tables/predicate.hpp>
#include <foregone/search/detail/tables/strict_reader.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace foregone {
namespace detail {

template <keyed_rules Game>
class table_codec;

template <class Game>
concept keeps_positions = packed_positions<Game>::where != positions_are::forgotten;

/// Raises an error if a table was loaded without its positions.
template <keyed_rules Game>
constexpr void insist_on_positions([[maybe_unused]] const whole_table<Game>& found) {
  if constexpr (packed_positions<Game>::where == positions_are::beside) {
    if (found.store.positions.size() == found.size()) return;
    detail::raise(
        {error_kind::bad_input,
         "the file could hold only the keys of this table's positions, so go through them "
         "with for_each_position"});
  }
}

template <keyed_rules Game>
constexpr void visit_positions(const whole_table<Game>& found, auto& visit) {
  static_assert(keeps_positions<Game>,
                "foregone: this table holds only keys: use for_each_position");
  detail::insist_on_positions<Game>(found);
  for (std::uint64_t number = 0; number < found.size(); ++number) {
    static_cast<void>(detail::call_with_rating<Game>(visit, found.store.position(number),
                                                     found.rating_at(number)));
  }
}

}  // namespace detail

/// What `retrograde` returns: the solution of every position that play can reach. It keeps its own
/// copy of the rules, and many threads may read it.
template <detail::keyed_rules Game>
class retrograde_table : public detail::strict_reader<retrograde_table<Game>, Game> {
  friend detail::table_reader<retrograde_table, Game>;
  friend detail::strict_reader<retrograde_table, Game>;
  friend detail::table_codec<Game>;

 public:
  /// It makes each position and its solution when it is asked for them.
  class iterator {
   public:
    using value_type = std::pair<position_of<Game>, solution<Game>>;
    using difference_type = std::ptrdiff_t;

    constexpr iterator() = default;

    /// For the library's own use.
    constexpr iterator(const retrograde_table& table, std::uint64_t number)
        : table_(&table), number_(number) {}

    /// The position, and its solution.
    [[nodiscard]] constexpr value_type operator*() const {
      position_of<Game> p = table_->found_.store.position(number_);
      solution<Game> solved = table_->solution_of(p, table_->found_.rating_at(number_));
      return {std::move(p), std::move(solved)};
    }

    /// Steps to the next position.
    constexpr iterator& operator++() {
      number_ += 1;
      return *this;
    }
    constexpr iterator operator++(int) { return {*table_, number_++}; }

    constexpr bool operator==(const iterator& other) const { return number_ == other.number_; }

   private:
    const retrograde_table* table_ = nullptr;
    std::uint64_t number_ = 0;
  };

  /// For the library's own use.
  constexpr retrograde_table(Game rules, position_of<Game> start, detail::whole_table<Game> found)
      : rules_(std::move(rules)), start_(std::move(start)), found_(std::move(found)) {}

  /// The number of reachable positions. Those with the same `representative` count once.
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    return static_cast<std::size_t>(found_.size());
  }

  /// A loop from here gets one position of each class with its `solution`, those nearest to the
  /// start first.
  /// Errors: it does not compile for a table that keeps only keys, and is `bad_input` for one that
  /// was loaded without its positions.
  [[nodiscard]] constexpr iterator begin() const {
    static_assert(
        detail::keeps_positions<Game>,
        "foregone: this table holds only the `key` of each position, as those cannot be packed. "
        "Go through them with for_each_position(rules, start, visit)");
    detail::insist_on_positions<Game>(found_);
    return {*this, 0};
  }
  [[nodiscard]] constexpr iterator end() const { return {*this, found_.size()}; }

  /// Calls `visit(p, value)`, or `visit(p, value, plies)`, for the same positions. It is many times
  /// faster, since it finds no best moves.
  template <detail::position_visitor<Game> Visit>
  constexpr void for_each(Visit&& visit) const {
    detail::visit_positions<Game>(found_, visit);
  }

 private:
  [[nodiscard]] constexpr std::optional<detail::table_rating<Game>> find_rating(
      const position_of<Game>& p) const {
    return found_.find_rating(rules_, p);
  }

  Game rules_;
  position_of<Game> start_;
  detail::whole_table<Game> found_;
};

}  // namespace foregone
