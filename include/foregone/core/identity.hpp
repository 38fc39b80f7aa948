// What a stored result is for: the data of its rules, and its start.
#pragma once

#include <foregone/core/detail/digest.hpp>
#include <foregone/core/key.hpp>

#include <concepts>
#include <cstdint>

namespace foregone {

/// What a stored result is for, as three hashes that are the same on every machine.
struct game_identity {
  std::uint64_t form = 0;   ///< Of the types. The others can be compared only if this is equal.
  std::uint64_t rules = 0;  ///< Of the rules' data members, or of their `rules_key()`.
  std::uint64_t start = 0;  ///< Of the start's key.
};

namespace detail {

/// Rules that wrap others can pass on the identity of those. As with `rules_key`, a class that
/// derives from them may add data, so it must say so again.
template <class Game>
concept passes_on_identity =
    requires(game_identity (Game::*member)(const position_of<Game>&) const) {
      { &Game::identify } -> std::same_as<decltype(member)>;
    };

}  // namespace detail

/// The hashes of the data of `rules` and of `start`, by which a file knows its game.
/// Errors: it does not compile if some of that data is hidden, and the rules have no `rules_key()`.
template <detail::keyed_rules Game>
[[nodiscard]] constexpr game_identity identify(const Game& rules, const position_of<Game>& start) {
  if constexpr (detail::passes_on_identity<Game>) {
    return rules.identify(start);
  } else {
    static_assert(detail::shows_all_data<Game>(),
                  "foregone: a file must know its rules, but cannot see all of their data, as when "
                  "they have a constructor, a base or a pointer. Give them a `rules_key() const` "
                  "that returns all that they depend on, such as std::tie(rows_, walls_)");
    detail::member_digest of_rules;
    of_rules.add_rules(rules);
    detail::member_digest of_start;
    if constexpr (has_key<Game>) {
      of_start.add_key(rules.key(start));
    } else {
      of_start.add_key(start);
    }
    of_rules.form.add(of_start.form.bits);
    return {of_rules.form.bits, of_rules.values.bits, of_start.values.bits};
  }
}

}  // namespace foregone
