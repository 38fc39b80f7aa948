// How a baked header finds out that its rules have changed.
//
// It holds the hash of the rules' data members, and samples of play. A sample is a script of
// numbers, with the hash of what the rules did when `bake` followed it. The compiler follows each
// again, as a constant of its own, so that each has the whole of the evaluator's limit.
#pragma once

#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/core/error.hpp>
#include <foregone/search/detail/tables/word_reader.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// The numbers of a script. Any greater one plays the move that is offered in the place
/// `number - play_move`, or in a finished position takes the payoff.
enum script_step : std::uint64_t { go_to_start, go_to_word, play_move };

struct baked_sample {
  const char* script;
  std::uint64_t hash;
};

/// Follows a script, and takes a hash of how many moves there are, where they lead, who moves next
/// and what is scored. Headers hold that hash, so it must never change.
template <keyed_game Game>
class script_player {
 public:
  constexpr script_player(const Game& rules, const char* script) : rules_(rules), script_{script} {}

  /// `start(p)` puts the first position in `p`.
  [[nodiscard]] constexpr std::uint64_t run(const auto& start) {
    while (*script_.letters != 0 && !script_.failed) {
      const std::uint64_t step = script_.number();
      if (step == go_to_start) {
        start(now_);
        add_position();
      } else if (step == go_to_word) {
        script_.read(now_);
      } else {
        play(step - play_move);
      }
    }
    return hash_;
  }

 private:
  /// The step of the FNV hash, which costs the evaluator far less than `digest` does.
  static constexpr std::uint64_t prime = 0x100'0000'01b3U;

  constexpr void add(std::int64_t fact) {
    hash_ = (hash_ ^ static_cast<std::uint64_t>(fact)) * prime;
  }

  constexpr void add_position() {
    detail::spell_class(rules_, now_, 2,
                        [this](unsigned letter) { hash_ = (hash_ ^ letter) * prime; });
  }

  constexpr void play(std::uint64_t place) {
    std::uint32_t count = 0;
    move_of<Game> chosen{};
    rules_.moves(now_, [&](const move_of<Game>& m) {
      if (count == place) chosen = m;
      count += 1;
    });
    add(count);
    if (count == 0) add(detail::final_score(rules_, now_));
    if (place >= count) return;
    const position_of<Game> next = rules_.play(now_, chosen);
    add(detail::move_score(rules_, now_, chosen));
    add(foregone::same_mover(rules_, now_, next) ? 1 : 0);
    now_ = next;
    add_position();
  }

  const Game& rules_;
  word_reader script_;
  position_of<Game> now_{};
  std::uint64_t hash_ = scored_game<Game> ? 2 : 1;
};

/// Whether one part of a header's `Record` still holds. The last part is the data members.
template <class Record>
[[nodiscard]] constexpr bool still_holds(std::size_t part) {
  const auto rules = Record::foregone_rules();
  if (part == Record::foregone_sample_count) {
    // A member that cannot be seen changes only with the source, as any constant does.
    member_digest members;
    members.add_rules(rules);
    return members.form.bits != Record::foregone_form ||
           members.values.bits == Record::foregone_members;
  }
  const baked_sample sample = Record::foregone_samples[part];
  const auto start = [&rules](auto& p) { Record::foregone_start(rules, p); };
  return script_player(detail::as_listed(rules), sample.script).run(start) == sample.hash;
}

enum class rules_state : unsigned char { same, not_constant, changed };

template <class Record, std::size_t Part, bool Holds = detail::still_holds<Record>(Part)>
consteval rules_state state_of_part(int /*preferred*/) {
  return Holds ? rules_state::same : rules_state::changed;
}

template <class Record, std::size_t Part>
consteval rules_state state_of_part(...) {
  return rules_state::not_constant;
}

/// The worst state of the parts from `Part` down. It stops at a change, after which a sampled
/// position may be one that the rules cannot take.
template <class Record, std::size_t Part = Record::foregone_sample_count>
consteval rules_state find_state() {
  constexpr rules_state here = detail::state_of_part<Record, Part>(0);
  if constexpr (here == rules_state::changed || Part == 0) {
    return here;
  } else {
    constexpr rules_state rest = detail::find_state<Record, Part - 1>();
    return rest > here ? rest : here;
  }
}

template <class Record>
inline constexpr rules_state state_of_rules = detail::find_state<Record>();

template <class Record>
inline constexpr bool may_be_unchanged = state_of_rules<Record> != rules_state::changed;

[[nodiscard]] inline failure rules_have_changed(const char* table) {
  return {error_kind::bad_input, "the rules have changed since ", table,
          " was baked: bake it again"};
}

template <class Record>
void check_once() {
  static const bool holds = [] {
    for (std::size_t part = Record::foregone_sample_count + 1; part-- > 0;) {
      if (!detail::still_holds<Record>(part)) return false;
    }
    return true;
  }();
  if (!holds) detail::throw_or_abort(detail::rules_have_changed(Record::foregone_name));
}

/// What a look-up at run time must call first, if the compiler could not run the rules. A check at
/// start-up would be too early for rules that use another file's globals.
template <class Record>
[[nodiscard]] consteval auto late_check() -> void (*)() {
  if constexpr (state_of_rules<Record> == rules_state::not_constant) {
    return check_once<Record>;
  } else {
    return nullptr;
  }
}

}  // namespace foregone::detail
