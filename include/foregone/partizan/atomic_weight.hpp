// `atomic_weight`: about how many ups an infinitesimal is worth (Winning Ways, chapter 8).
//
// G has the weight W if G - W ups lies between down and up, each with a remote star added. That
// test plays G beside all-small games only, and there any number but 0 decides the play, just as a
// vast count of ups would. So G is weighed as the all-small game that has such ups in place of
// those numbers. It has a weight exactly if the result does not depend on how many they are.
#pragma once

#include <foregone/partizan/detail/form_mapping.hpp>
#include <foregone/partizan/short_game.hpp>

#include <algorithm>
#include <cstdint>

namespace foregone {
namespace detail {

/// The weight that stands for any positive number.
inline constexpr std::int64_t vast_weight = std::int64_t{1} << 60U;

constexpr bool is_beyond(std::int64_t value, std::int64_t bound) {
  return value > bound || value < -bound;
}

constexpr std::int64_t weight_of_leaf(const form& value) {
  if (value.number() == fixed_point{}) return value.ups;
  return value.number() < fixed_point{} ? -vast_weight : vast_weight;
}

/// Whether a vast weight has had a part in `weight`.
constexpr bool has_vast_follower(form_algebra& table, form_id weight) {
  table.list_followers(weight);
  return std::any_of(table.followers.begin(), table.followers.end(), [&](form_id g) {
    return detail::is_beyond(table.forms[g].upper.whole, vast_weight / 2);
  });
}

/// The weight is {weight of G^L - 2 | weight of G^R + 2}. But if that is an integer, it is 0 when
/// G is confused with a remote star, and otherwise the furthest integer on G's side that fits.
constexpr form_id weight_of(form_algebra& table, form_mapping& weights, form_id g, form_id remote) {
  const form value = table.forms[g];
  if (value.is_leaf()) return table.leaf({detail::weight_of_leaf(value), 0});
  const form_id plain = weights.from_options(g, table.leaf({-2, 0}), table.leaf({2, 0}));
  if (!table.ok || !table.forms[plain].is_number() || table.forms[plain].upper.fraction != 0) {
    return plain;
  }
  std::int64_t least = INT64_MIN;
  std::int64_t greatest = INT64_MAX;
  for (std::uint32_t i = 0; i < value.lefts + value.rights; ++i) {
    const form& each = table.forms[weights.options[i]];
    if (i < value.lefts) {
      least = (std::max)(least, each.lower.whole + 1);
    } else {
      greatest = (std::min)(greatest, (each.upper - least_step).whole);
    }
  }
  if (table.at_most(remote, g)) return table.leaf({greatest, 0});
  return table.at_most(g, remote) ? table.leaf({least, 0}) : form_table::zero;
}

}  // namespace detail

/// `atomic_weight`, but it returns its error as a value.
[[nodiscard]] constexpr expected<short_game> try_atomic_weight(
    const short_game& value, const partizan_options& options = {}) {
  const bool is_all_small = value.is_all_small();
  detail::form_algebra table(options);
  table.list_followers(detail::decode(table, value.code));
  std::uint32_t largest = 0;
  for (const detail::form_id g : table.followers) {
    largest = (std::max)(largest, table.forms[g].star);
    if (!is_all_small && detail::is_beyond(table.forms[g].ups, detail::vast_weight / 4)) {
      return failure(error_kind::too_large, detail::because<struct too_many_ups_to_weigh>,
                     "a game that is not all-small can be weighed only with at most 2^58 ups");
    }
  }
  const detail::form_id remote = table.leaf({}, 0, (largest | 1U) + 1);
  detail::form_mapping weights(table);
  const detail::form_id weight = weights.of_followers(
      [&](detail::form_id g) { return detail::weight_of(table, weights, g, remote); });
  if (!is_all_small && detail::has_vast_follower(table, weight)) {
    return failure(
        error_kind::bad_input, detail::because<struct the_game_has_no_atomic_weight>,
        "the game has no atomic weight: it is not all-small, and plays like no multiple of up");
  }
  return detail::value_in(table, weight);
}

/// About how many ups an infinitesimal is worth. Every all-small game has such a weight, and so
/// have some other infinitesimals.
/// Errors: `bad_input` for any other game, `too_large` past 2^58 ups, and the usual errors.
[[nodiscard]] constexpr short_game atomic_weight(const short_game& value,
                                                 const partizan_options& options = {}) {
  return foregone::try_atomic_weight(value, options).value();
}

}  // namespace foregone
