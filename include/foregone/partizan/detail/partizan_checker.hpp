// Testing the members of partizan rules against values that are found without them.
#pragma once

#include <foregone/core/check_options.hpp>
#include <foregone/core/random.hpp>
#include <foregone/partizan/detail/form_search.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Only the moves. The key stays if the position cannot be its own.
template <sided_rules Rules>
struct bare_partizan_rules {
  using position = position_of<Rules>;
  using move = move_of<Rules>;

  const Rules* full = nullptr;

  constexpr void moves(const position& p, side who, auto&& offer) const {
    detail::sided_moves(*full, p, who, [&offer = offer](const move& m) { offer(m); });
  }

  [[nodiscard]] constexpr position play(const position& p, side who, const move& m) const {
    return detail::sided_play(*full, p, who, m);
  }

  template <has_key Keyed = Rules>
    requires(!keyable<position>)
  [[nodiscard]] constexpr auto key(const position& p) const {
    return detail::packed(static_cast<const Keyed*>(full)->key(p));
  }
};

/// How much a check does. A node is a move, or a step of a sum or a comparison.
struct partizan_effort {
  std::uint64_t seed = 0;
  std::int64_t nodes = 0;
  std::int64_t nodes_for_game = 0;    ///< On its way forwards.
  std::int64_t nodes_for_value = 0;   ///< Of one position.
  std::size_t most_moves = SIZE_MAX;  ///< Of each side in one position. The rest are passed over.
  std::size_t memory = partizan_options{}.memory;
};

/// Each game is played forwards, with the sides in any order. With `ByValue` it is then walked
/// backwards from its end, for as long as values are cheap to find.
template <formed_rules Rules, bool ByValue = true>
class partizan_checker {
  using position = position_of<Rules>;
  using search = form_search<bare_partizan_rules<Rules>>;
  using key = typename form_search<Rules>::key;

 public:
  constexpr partizan_checker(const Rules& rules, const partizan_effort& effort)
      : rules_(rules), effort_(effort), random_(effort.seed) {}

  constexpr expected<rules_report> run(const position& start) {
    if constexpr (ByValue) {
      search values;
      form_algebra table(
          {.memory = effort_.memory, .nodes = static_cast<std::uint64_t>(effort_.nodes_for_value)});
      for (; fuel_ > 0 && law_ == nullptr; ++report_.games) {
        forwards(start);
        while (law_ == nullptr && !line_.empty() &&
               check_by_value(table, values, line_.back().reached)) {
          line_.pop_back();
        }
      }
    } else {
      for (; fuel_ > 0 && law_ == nullptr; ++report_.games) forwards(start);
    }
    if (law_ == nullptr) return report_;
    failure cause(
        error_kind::broken_rules, why_, law_,
        line_.size() == 1 ? ", at the start" : ", after the moves offered at the indices");
    for (std::size_t ply = 1; ply < line_.size() && ply < 200; ++ply) {
      cause = failure(cause.kind(), why_, cause.message(),
                      line_[ply].who == side::left ? " L" : " R", line_[ply].index);
    }
    return cause;
  }

  [[nodiscard]] constexpr bool has_found_cycle() const { return has_cycle_; }

 private:
  struct step {
    position reached{};
    side who = side::left;
    std::size_t index = 0;
  };

  constexpr void require(bool holds, reason why, const char* law) {
    if (holds || law_ != nullptr) return;
    why_ = why;
    law_ = law;
  }

  struct sided_move {
    move_of<Rules> made{};
    side who = side::left;
    std::size_t index = 0;
  };

  constexpr buffer<sided_move> moves_of(const position& p) {
    buffer<sided_move> found;
    constexpr side sides[] = {side::left, side::right};
    for (const side who : sides) {
      std::size_t index = 0;
      detail::sided_moves(rules_, p, who, [&](const move_of<Rules>& m) {
        if (index < effort_.most_moves) found.push_back({m, who, index++});
      });
    }
    return found;
  }

  /// Whether each side has as many moves in one list as in the other.
  static constexpr bool as_many(const buffer<sided_move>& moves, const buffer<sided_move>& others) {
    bool same = others.size() == moves.size();
    for (std::size_t i = 0; same && i < moves.size(); ++i) same = others[i].who == moves[i].who;
    return same;
  }

  /// Whether the rules give `p` the same moves again, with the same results.
  constexpr bool repeats(const position& p, const buffer<sided_move>& moves) {
    const auto key_after = [&](const sided_move& m) {
      return detail::sided_key(rules_, detail::sided_play(rules_, p, m.who, m.made));
    };
    const buffer<sided_move> again = moves_of(p);
    bool same = as_many(moves, again);
    for (std::size_t i = 0; same && i < moves.size(); ++i) {
      same = key_traits<key>::equal(key_after(moves[i]), key_after(again[i]));
    }
    return same;
  }

  constexpr position twin_of(const position& p) {
    return first_with_key_[first_with_key_.insert(detail::sided_key(rules_, p), p)];
  }

  constexpr void forwards(const position& start) {
    line_.truncate(0);
    line_.push_back({start});
    for (const std::int64_t stop = fuel_ - effort_.nodes_for_game;;) {
      const position p = line_.back().reached;
      const buffer<sided_move> moves = moves_of(p);
      // A constant expression has no state that could make the rules differ.
      require(std::is_constant_evaluated() || repeats(p, moves),
              because<struct moves_and_play_must_be_the_same_every_time>,
              "`moves` or `play` gave two different results for one position");
      if constexpr (has_key<Rules>) {
        require(as_many(moves_of(twin_of(p)), moves), because<struct equal_keys_must_play_alike>,
                "two positions with the same `key` have different numbers of moves");
      }
      if constexpr (has_representative<Rules>) {
        require(as_many(moves_of(rules_.representative(p)), moves),
                because<struct a_representative_must_play_alike>,
                "a position and its `representative` have different numbers of moves");
      }
      ++report_.positions;
      fuel_ -= 1 + static_cast<std::int64_t>(moves.size());
      if (law_ != nullptr || moves.empty() || fuel_ < stop) return;
      const sided_move& m = moves[static_cast<std::size_t>(random_() % moves.size())];
      line_.push_back({detail::sided_play(rules_, p, m.who, m.made), m.who, m.index});
    }
  }

  /// False if a law is broken, or the values were too dear.
  constexpr bool check_by_value(form_algebra& table, search& values, const position& p) {
    table.restart();
    const auto value = [&, &values = values, &table = table](const position& q) {
      return values.value(table, {&rules_}, q);
    };
    const form_id whole = value(p);
    has_cycle_ = !table.ok && table.cause().kind() == error_kind::cycle;
    require(!has_cycle_, because<struct partizan_rules_must_have_no_cycle>,
            "play can go round a cycle");
    const auto require_equal = [&, &table = table](form_id other, reason why, const char* law) {
      require(other == whole || !table.ok, why, law);
    };
    if constexpr (has_key<Rules>) {
      require_equal(value(twin_of(p)), because<struct equal_keys_must_play_alike>,
                    "two positions with the same `key` have different values");
    }
    if constexpr (has_representative<Rules>) {
      require_equal(value(rules_.representative(p)),
                    because<struct a_representative_must_play_alike>,
                    "a position and its `representative` have different values");
    }
    if constexpr (has_split<Rules>) {
      form_id total = form_table::zero;
      buffer<position> parts;
      rules_.split(p, [&](const position& part) { parts.push_back(part); });
      for (const position& part : parts) total = table.sum(total, value(part));
      require_equal(total, because<struct the_parts_of_a_split_must_add_up>,
                    "the values of the parts from `split` do not add up to that of the whole");
    }
    fuel_ -= static_cast<std::int64_t>(table.limits.nodes());
    report_.solved += table.ok ? 1 : 0;
    return table.ok && law_ == nullptr;
  }

  const Rules& rules_;
  partizan_effort effort_;
  random_source random_;
  std::int64_t fuel_ = effort_.nodes;
  buffer<step> line_;
  hash_map<key, position> first_with_key_;
  rules_report report_;
  bool has_cycle_ = false;
  reason why_ = nullptr;
  const char* law_ = nullptr;  ///< The first that was found broken.
};

}  // namespace foregone::detail
