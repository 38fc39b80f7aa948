// `cool` and `heat`: taxing each move, and paying for it (Winning Ways, chapter 6).
#pragma once

#include <foregone/partizan/detail/form_mapping.hpp>
#include <foregone/partizan/detail/walls.hpp>
#include <foregone/partizan/short_game.hpp>

namespace foregone {

namespace detail {

/// Cooling by a `t` above 0, which leaves only the mean of a follower whose temperature is lower.
constexpr form_id cooled(form_algebra& table, form_id whole, fixed_point t) {
  const wall_builder walls(table, whole);
  form_mapping images(table);
  const form_id for_left = table.leaf(-t);
  const form_id for_right = table.leaf(t);
  return images.of_followers([&](form_id g) {
    const wall_point foot = walls.wall_of(g, side::right).back();
    return foot.t < t ? table.leaf(foot.x) : images.from_options(g, for_left, for_right);
  });
}

/// {G^L heated + t | G^R heated - t}, but for the followers of `whole` of which `stays` is true.
constexpr form_id heated(form_algebra& table, form_id whole, form_id t, const auto& stays) {
  const form_id for_right = table.negative(t);
  form_mapping images(table);
  table.list_followers(whole,
                       [&](form_id g) { return !stays(table.forms[g]) && table.unfold_deeply(g); });
  return images.of_followers(
      [&](form_id g) { return stays(table.forms[g]) ? g : images.from_options(g, t, for_right); });
}

}  // namespace detail

/// `cool`, but it returns its error as a value.
[[nodiscard]] constexpr expected<short_game> try_cool(const short_game& value, dyadic t,
                                                      const partizan_options& options = {}) {
  if (t <= -1) {
    return failure(error_kind::bad_input, detail::because<struct cooling_must_be_above_minus_one>,
                   "a game can be cooled only by more than -1");
  }
  detail::form_algebra table(options);
  const detail::form_id whole = detail::decode(table, value.code);
  if (t == 0) return detail::value_in(table, whole);
  if (t > 0) return detail::value_in(table, detail::cooled(table, whole, t.exact()));
  // Only a number has a temperature below 0, and that is -1 over its denominator.
  const auto is_colder = [t](const detail::form& g) {
    return g.is_number() && dyadic(-1, dyadic(g.number()).denominator()) < t;
  };
  return detail::value_in(table, detail::heated(table, whole, table.leaf(-t.exact()), is_colder));
}

/// The game with a tax of `t` on each move: {G^L cooled - t | G^R cooled + t}, or the mean if `t`
/// is above the temperature.
/// Errors: `bad_input` unless `t` is above -1, which is the temperature of an integer, and the
/// usual errors.
[[nodiscard]] constexpr short_game cool(const short_game& value, dyadic t,
                                        const partizan_options& options = {}) {
  return foregone::try_cool(value, t, options).value();
}

/// `heat`, but it returns its error as a value.
[[nodiscard]] constexpr expected<short_game> try_heat(const short_game& value, const short_game& t,
                                                      const partizan_options& options = {}) {
  detail::form_algebra table(options);
  const detail::form_id by = detail::decode(table, t.code);
  const detail::form_id whole = detail::decode(table, value.code);
  const auto is_number = [](const detail::form& g) { return g.is_number(); };
  return detail::value_in(table, detail::heated(table, whole, by, is_number));
}

/// The game with a prize of `t`, which may be any game, for each move:
/// {G^L heated + t | G^R heated - t}, where a number stays as it is.
/// Errors: `too_large` for more than 1,000 ups or a nimber past *1000, and the usual errors.
[[nodiscard]] constexpr short_game heat(const short_game& value, const short_game& t,
                                        const partizan_options& options = {}) {
  return foregone::try_heat(value, t, options).value();
}

}  // namespace foregone
