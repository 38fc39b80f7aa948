// Grundy values of any impartial game, by the Sprague-Grundy recursion.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/grundy_parts.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The value of a position is the XOR of the values of its parts, and that of a part is the least
/// value that none of its options has.
///
/// As Lemoine and Viennot do, it mostly asks only whether a part has the value v, which is whether
/// the part plus a Nim heap of v is lost. One option of value v answers no, and the others are
/// never valued. Every answer rests on lines of play that end, so it holds even if a cycle lies
/// behind an option that was passed over.
///
/// A line of play may be millions of plies long, so the open questions are kept on the heap. At
/// `most_depth` the recursion pauses: every call returns, and `run` takes up the innermost question
/// again. What was learnt is in the table, so a question that is asked again soon gets back to
/// where it was. While the search does not go on, results mean nothing and are not kept.
template <valued_game Game>
class grundy_search {
  using position = position_of<Game>;

 public:
  constexpr grundy_search() = default;
  constexpr grundy_search(const Game& rules, const budget& limits) { resume(rules, limits); }

  /// Begins a call, whose limits then count all that is held. It may follow a failure.
  constexpr void resume(const Game& rules, const budget& limits) {
    for (; !open_.empty(); open_.pop_back()) facts_of(open_.back()).word &= ~value_facts::open;
    has_cycle_ = false;
    store_.resume(rules, limits);
    store_.ok =
        store_.ok && store_.limits.take(open_.capacity() * sizeof(question) + root_parts_.bytes());
  }

  [[nodiscard]] constexpr expected<heap> value(const position& p) {
    if (!run(p, any_value)) return cause();
    return heap{store_.options[root].sum};
  }

  /// Whether `p` has this value, which may take far less work than its value.
  [[nodiscard]] constexpr expected<deferred<bool, Game>> has_value(const position& p, heap wanted) {
    if (!run(p, wanted < value_facts::small_values ? static_cast<nimber>(wanted) : any_value))
      return cause();
    return is_valued(root) && store_.options[root].sum == wanted;
  }

  /// The parts of `p`, or null after a failure. They last until it is next called.
  [[nodiscard]] constexpr const offers<position>* parts_of(const position& p) {
    return store_.split(p, root_parts_) ? &root_parts_ : nullptr;
  }

  [[nodiscard]] constexpr failure cause() const {
    if (!has_cycle_) return store_.cause();
    return failure(error_kind::cycle, because<struct a_game_with_a_cycle_has_no_grundy_values>,
                   "a position can be reached from itself, so the game has no Grundy values");
  }

  /// The count of its own copy of the budget.
  [[nodiscard]] constexpr std::uint64_t nodes() const { return store_.limits.nodes(); }

  /// Its work in all calls so far.
  [[nodiscard]] constexpr std::uint64_t moves_listed() const { return store_.moves_listed; }

 private:
  /// Whether an open part has the value `asked`. Its options lie on the stacks from `first` on.
  struct question {
    std::size_t entry = 0;
    nimber asked = any_value;
    bool prunes = false;  ///< Otherwise all its options are valued.
    typename part_store<Game>::mark first;
  };

  static constexpr std::size_t root = 0;  ///< The position of a call is listed as the first option.
  static constexpr int most_depth = 24;

  /// Answers the innermost question. A part never has the value of one of its options.
  constexpr void answer() {
    const question part = open_.back();
    const bool may_refute = part.asked != any_value && part.prunes;
    if (!may_refute || !has_option(part, part.asked)) {
      const nimber value = least_missing(part, may_refute ? part.asked : any_value);
      if (goes_on()) facts_of(part).word = value_facts::exact | value;
    }
    if (goes_on()) close(part);
  }

  /// The least value that no option of the part has, given that none has the value `missing`.
  constexpr nimber least_missing(const question& part, nimber missing) {
    while (goes_on() && part.prunes && prunes()) {
      const nimber value = facts_of(part).least_possible();
      if (value == value_facts::small_values) break;
      if (value == missing || !has_option(part, value)) return value;
    }
    for (std::size_t option = part.first.options; option < store_.options.size() && goes_on();
         ++option) {
      add_parts(option, 0);
    }
    return goes_on() ? store_.mex_from(part.first) : any_value;
  }

  /// Whether some option of the part has this value.
  constexpr bool has_option(const question& part, nimber value) {
    for (std::size_t option = part.first.options; option < store_.options.size() && goes_on();
         ++option) {
      if (facts_of(part).answers(value)) break;
      ask_option(option, value);
      if (is_valued(option)) facts_of(part).rule_out(store_.options[option].sum);
    }
    return facts_of(part).answers(value);
  }

  /// Values an option, or else shows that it has not the value `asked`. All its parts but the
  /// largest are valued, and the question goes on in that one.
  constexpr void ask_option(std::size_t option, nimber asked) {
    if (asked != any_value) {
      add_parts(option, 1);
      if (!goes_on() || is_valued(option)) return;
      const auto rest = store_.options[option];
      if (ask_part(rest.next, asked ^ rest.sum) == any_value) return;
    }
    add_parts(option, 0);
  }

  /// XORs the values of an option's parts into its sum, but for the last `spared` of them.
  constexpr void add_parts(std::size_t option, std::size_t spared) {
    auto rest = store_.options[option];  // A copy, since the stack may grow.
    for (; rest.next + spared < rest.end; rest.next += 1) {
      const nimber value = ask_part(rest.next, any_value);
      if (value == any_value) break;
      rest.sum ^= value;
    }
    store_.options[option] = rest;
  }

  /// The value of a part. It is `any_value` if it is only shown not to be `asked`.
  constexpr nimber ask_part(std::size_t place, nimber asked) {
    const std::size_t entry = store_.entry_of(place);
    if (!store_.ok) return any_value;
    const value_facts facts = store_.known[entry];
    if (facts.answers(asked)) return facts.value();
    open(place, entry, asked < value_facts::small_values && prunes() ? asked : any_value);
    if (depth_ == most_depth) paused_ = true;
    if (!goes_on()) return any_value;
    depth_ += 1;
    answer();
    depth_ -= 1;
    return store_.known[entry].value();
  }

  /// Asks whether `p` has the value `asked`. False after a failure.
  constexpr bool run(const position& p, nimber asked) {
    if (!store_.ok) return false;
    store_.drop_to({});
    store_.ok = store_.limits.spend();
    store_.list_root(p);
    if (store_.ok && asked != any_value) store_.sort_from({});
    while (store_.ok) {
      paused_ = false;
      depth_ = 0;
      if (!open_.empty()) {
        answer();
      } else {
        ask_option(root, asked);
        if (goes_on()) return true;
      }
    }
    return false;
  }

  FOREGONE_NOINLINE constexpr void open(std::size_t place, std::size_t entry, nimber asked) {
    has_cycle_ = store_.known[entry].is_open();
    store_.ok = !has_cycle_ && store_.limits.reserve(open_, open_.size() + 1);
    if (!store_.ok) return;
    openings_ += 1;
    open_.next_reserved() = {.entry = entry, .asked = asked, .first = store_.top()};
    store_.known[entry].word |= value_facts::open;
    const bool is_refuted = store_.list_options(place, asked);
    question& part = open_.back();
    part.prunes = is_refuted || (store_.ok && prunes() && store_.sort_from(part.first));
    if (part.prunes) store_.rule_out_values(entry, part.first);
  }

  constexpr void close(const question& part) {
    facts_of(part).word &= ~value_facts::open;
    store_.drop_to(part.first);
    open_.pop_back();
  }

  /// Where values are large, the same parts would be opened for one value after another. So while
  /// it has opened twice as many parts as it has met, it values every option, and opens none again.
  /// The compiler has no time to find out whether pruning pays, and with parts it nearly always
  /// does.
  [[nodiscard]] constexpr bool prunes() const {
    if (!has_split<Game> && std::is_constant_evaluated()) return false;
    return openings_ < 2 * std::uint64_t{store_.known.size()} + 256;
  }

  [[nodiscard]] constexpr bool goes_on() const { return store_.ok && !paused_; }
  constexpr value_facts& facts_of(const question& part) { return store_.known[part.entry]; }
  [[nodiscard]] constexpr bool is_valued(std::size_t option) const {
    return store_.options[option].next == store_.options[option].end;
  }

  part_store<Game> store_;
  buffer<question> open_;
  offers<position> root_parts_;
  std::uint64_t openings_ = 0;
  int depth_ = 0;
  bool paused_ = false;
  bool has_cycle_ = false;
};

}  // namespace foregone::detail
