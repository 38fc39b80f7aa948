// The type of `perfect_player`, and the job that fills it.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/constants/solving.hpp>
#include <foregone/search/detail/tables/stored_rating.hpp>
#include <foregone/search/detail/tables/table_reader.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

/// One key and one rating for each symmetry class, in buckets by the key's hash.
template <std::size_t Count, class Key, class Rating>
struct sorted_ratings {
  /// Two to four keys in a bucket.
  static constexpr auto bucket_bits = static_cast<unsigned>(std::bit_width(Count / 4 | 1U));
  static constexpr std::size_t buckets = std::size_t{1} << bucket_bits;

  Key keys[Count]{};
  narrowest<Count> starts[buckets + 1]{};
  Rating ratings[Count]{};
};

/// A look-up compares a few keys. It never allocates and never throws.
template <keyed_rules Game, std::size_t Count, class StoredKey, class StoredRating>
class static_player
    : public table_reader<static_player<Game, Count, StoredKey, StoredRating>, Game> {
  friend table_reader<static_player, Game>;
  using key = key_of<Game>;
  using contents = sorted_ratings<Count, StoredKey, StoredRating>;

 public:
  constexpr static_player(const Game& rules, const contents& sorted)
      : sorted_(sorted), rules_(rules) {}

  /// The number of reachable positions. Those with the same `representative` count once.
  [[nodiscard]] static constexpr std::size_t size() noexcept { return Count; }

 private:
  [[nodiscard]] constexpr std::optional<table_rating<Game>> find_rating(
      const position_of<Game>& p) const {
    const key identity = detail::class_key(rules_, p);
    const std::uint64_t bucket = key_traits<key>::hash(identity) >> (64 - contents::bucket_bits);
    for (std::size_t at = sorted_.starts[bucket]; at < sorted_.starts[bucket + 1]; ++at) {
      if (!key_traits<key>::equal(sorted_.keys[at], identity)) continue;
      if constexpr (chance_game<Game>) {
        return sorted_.ratings[at];
      } else {
        return detail::from_stored<Game>(sorted_.ratings[at]);
      }
    }
    return std::nullopt;
  }

  contents sorted_;
  Game rules_;
};

/// A counting sort of the positions of a `by_table` or a `by_dice`. A unit of fuel is one position
/// or one bucket.
template <keyed_rules Game, class Table>
struct sorting_job {
  using key = key_of<Game>;
  using stored_key = std::conditional_t<word_key<key>, narrowest<Table::listed.key_bits>, key>;
  using stored_rating = typename Table::stored_rating;
  static constexpr std::uint32_t count = Table::listed.size();
  using contents = sorted_ratings<count, stored_key, stored_rating>;
  using player = static_player<Game, count, stored_key, stored_rating>;

  struct state {
    std::uint32_t cleared = 0;
    std::uint32_t counted = 0;
    std::uint32_t summed = 0;
    std::uint32_t placed = 0;
    contents sorted{};
  };
  static constexpr std::uint64_t most_fuel =
      (short_evaluations ? 25'000 : 100'000) / (game<Game> ? 1 : 8);
  static constexpr std::uint64_t first_fuel = most_fuel;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.placed == count; }

  /// Every array is first written in order, since GCC is slow to fill one with gaps.
  static constexpr state next(const state& before, std::uint64_t fuel) {
    state now = before;
    for (; fuel > 0 && now.cleared <= contents::buckets; fuel -= 1, now.cleared += 1) {
      now.sorted.starts[now.cleared] = 0;
    }
    for (; fuel > 0 && now.counted < count; fuel -= 1, now.counted += 1) {
      const key identity = Table::listed.key_at(now.counted + 1);
      now.sorted.keys[now.counted] = static_cast<stored_key>(identity);
      now.sorted.ratings[now.counted] = stored_rating{};
      ++now.sorted.starts[bucket_of(identity)];
    }
    for (; fuel > 0 && now.summed < contents::buckets; fuel -= 1, now.summed += 1) {
      now.sorted.starts[now.summed + 1] += now.sorted.starts[now.summed];
    }
    for (; fuel > 0 && now.placed < count; fuel -= 1, now.placed += 1) {
      const key identity = Table::listed.key_at(now.placed + 1);
      const std::size_t place = --now.sorted.starts[bucket_of(identity)];
      now.sorted.keys[place] = static_cast<stored_key>(identity);
      now.sorted.ratings[place] = Table::stored_at(now.placed + 1);
    }
    return now;
  }

 private:
  static constexpr std::uint64_t bucket_of(parameter<key> identity) {
    return key_traits<key>::hash(identity) >> (64 - contents::bucket_bits);
  }
};

}  // namespace foregone::detail
