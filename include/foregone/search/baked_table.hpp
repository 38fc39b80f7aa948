// The type of a table that the build has solved, and written into a header.
#pragma once

#include <foregone/search/detail/tables/baked_check.hpp>
#include <foregone/search/detail/tables/baked_ratings.hpp>
#include <foregone/search/detail/tables/stored_rating.hpp>
#include <foregone/search/detail/tables/table_reader.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone {
namespace detail {

/// What a baked header holds: the least automaton that takes the word of each position
/// to its rating. Positions that begin alike share their first nodes, and those that end alike with
/// the same rating share their last.
///
/// A number takes seven bits a byte, from the low end, and an eighth says that more follow. A node
/// is a list of edges, each one number: from the low bit, a letter (4 bits), whether it is the last
/// edge, and how many bytes before this node the next one begins. After a word's last letter the
/// node is one number, the stored rating, `folded`. With dice it is five: the greatest margin, the
/// mover's ceiling, the gap, the number of the position, and the signature of its best move.
struct baked_data {
  /// String literals cost a compiler far less than numbers, but it may limit their length.
  static constexpr std::uint32_t page_bytes = 16'000;

  const char* const* pages;
  std::uint32_t root;
  std::size_t positions;

  /// Reads the number at `at`, and steps past it.
  constexpr std::uint64_t number(std::uint32_t& at) const {
    std::uint64_t bits = 0;
    for (unsigned shift = 0;; shift += 7) {
      const auto byte = static_cast<unsigned char>(pages[at / page_bytes][at % page_bytes]);
      at += 1;
      bits |= std::uint64_t{byte % 128U} << shift;
      if (byte < 128) return bits;
    }
  }

  /// Moves `node` along the edge for `letter`. False if there is none.
  constexpr bool follow(std::uint32_t& node, unsigned letter) const {
    for (std::uint32_t at = node;;) {
      const std::uint64_t edge = number(at);
      if (edge % 16 == letter) {
        node -= static_cast<std::uint32_t>(edge / 32);
        return true;
      }
      if ((edge & 16U) != 0) return false;
    }
  }
};

}  // namespace detail

/// A table of every reachable position, in a header that `bake` has written. It works in a constant
/// expression, and a look-up allocates nothing, unless the rules do.
/// Errors: a header whose rules have changed does not compile. If the compiler cannot run the
/// rules, each look-up gives `bad_input` instead.
template <detail::keyed_rules Game>
class baked_table : public detail::table_reader<baked_table<Game>, Game> {
  friend detail::table_reader<baked_table, Game>;

 public:
  /// For the library's own use, in the headers that `bake` writes.
  constexpr baked_table(const Game& rules, const detail::baked_data& data, void (*late_check)())
      : rules_(rules), data_(data), version_(2), late_check_(late_check) {}

  /// For the library's own use, in headers of version 1.
  constexpr baked_table(const Game& rules, const detail::baked_data& data)
      : rules_(rules), data_(data), version_(1) {
    if constexpr (detail::is_quick_to_check<Game>) {
      if (!detail::ratings_fit(rules_,
                               [this](const position_of<Game>& p) { return find_rating(p); })) {
        detail::because<struct foregone_the_rules_have_changed_so_bake_again>();
        detail::throw_or_abort(detail::rules_have_changed("this table"));
      }
    }
  }

  /// The number of reachable positions. Those with the same `representative` count once.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return data_.positions; }

 private:
  [[nodiscard]] constexpr std::optional<detail::table_rating<Game>> find_rating(
      const position_of<Game>& p) const {
    if (!std::is_constant_evaluated() && late_check_ != nullptr) late_check_();
    std::uint32_t node = data_.root;
    bool known = true;
    detail::spell_class(rules_, p, version_,
                        [&](unsigned letter) { known = known && data_.follow(node, letter); });
    if (!known) return std::nullopt;
    if constexpr (chance_game<Game>) {
      const detail::level_scale scale{data_.number(node)};
      const std::uint64_t mover = data_.number(node);
      const std::uint64_t gap = data_.number(node);
      const std::uint64_t number = data_.number(node);
      return detail::dice_rating::with_gap(scale, mover, gap, number, data_.number(node));
    } else {
      const std::int64_t stored = detail::unfolded(data_.number(node));
      return detail::from_stored<Game>(static_cast<detail::score_of<Game>>(stored));
    }
  }

  Game rules_;
  detail::baked_data data_;
  int version_;
  void (*late_check_)() = nullptr;
};

}  // namespace foregone
