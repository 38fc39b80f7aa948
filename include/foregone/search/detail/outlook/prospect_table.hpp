// The prospects that a search has found, by the position and the plies that were left.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/outlook/prospect.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Without a key, nothing is kept.
template <chance_game Game>
struct prospect_table {
  constexpr explicit prospect_table(std::size_t /*memory*/) {}
  static constexpr const prospect* find(const auto&... /*ignored*/) { return nullptr; }
  static constexpr void keep(const auto&... /*ignored*/) {}
  static constexpr void clear() {}
};

/// An entry stays true when the horizon moves, so each search builds on the one before. Symmetry is
/// left out, since a heuristic need not respect it.
template <chance_game Game>
  requires has_exact_key<Game>
class prospect_table<Game> {
  using key = std::pair<key_of<Game>, int>;
  using map = hash_map<key, prospect>;

 public:
  constexpr explicit prospect_table(std::size_t memory) : memory_(memory) { clear(); }

  [[nodiscard]] constexpr const prospect* find(const Game& rules, const position_of<Game>& p,
                                               int plies) const {
    return entries_.find({detail::position_key(rules, p), plies});
  }

  constexpr void keep(const Game& rules, const position_of<Game>& p, int plies,
                      const prospect& found) {
    if (!add({detail::position_key(rules, p), plies}, found)) thin_out();
  }

  constexpr void clear() {
    entries_ = map();
    room_ = budget();
    room_.set_memory(memory_, 0);
  }

 private:
  constexpr bool add(const key& name, const prospect& found) {
    if (!entries_.reserve(1, room_) || !room_.take(detail::owned_bytes(name))) return false;
    entries_.insert(name, found);
    return true;
  }

  /// Keeps the entries that are deeper than the mean, which were the dearest to find, as far as
  /// they fit beside the old table.
  constexpr void thin_out() {
    const std::size_t held = memory_ - room_.memory_left();
    const map old = std::move(entries_);
    clear();
    room_.set_memory(memory_, held);
    std::uint64_t plies = 0;
    for (std::size_t i = 0; i < old.size(); ++i) plies += plies_of(old, i);
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (plies_of(old, i) * old.size() > plies && !add(old.key(i), old[i])) break;
    }
    room_.give_back(held);
  }

  static constexpr std::uint64_t plies_of(const map& table, std::size_t number) {
    return static_cast<std::uint64_t>(table.key(number).second);
  }

  std::size_t memory_;
  budget room_;
  map entries_;
};

}  // namespace foregone::detail
