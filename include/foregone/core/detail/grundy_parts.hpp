// What a search for Grundy values keeps: facts about parts, and the options of those that are open.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/offers.hpp>
#include <foregone/core/detail/split_audit.hpp>
#include <foregone/core/heap_rules.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace foregone::detail {

template <class Game>
concept valued_game = impartial_game<Game> && keyed_game<Game>;

/// Where a value is asked about, this asks for the value itself. As a result, it means "not known".
inline constexpr nimber any_value = ~nimber{0};

/// What is known of a part, in one word: its value, or else some small values that it has not.
struct value_facts {
  static constexpr nimber small_values = 30;                 ///< Bit v, below this, says "not v".
  static constexpr std::uint32_t open = 1U << small_values;  ///< It is being searched.
  static constexpr std::uint32_t exact = 2 * open;           ///< The other bits are its value.

  std::uint32_t word = 0;

  [[nodiscard]] constexpr nimber value() const { return word >= exact ? word - exact : any_value; }

  /// Whether it is known if the part has the value `asked`.
  [[nodiscard]] constexpr bool answers(nimber asked) const {
    return word >= exact || (asked < small_values && (word >> asked & 1U) != 0);
  }

  // These are for a part whose value is not known yet.
  [[nodiscard]] constexpr bool is_open() const { return (word & open) != 0; }
  [[nodiscard]] constexpr nimber least_possible() const {
    return static_cast<nimber>(FOREGONE_CTZ32(~word | open));
  }
  constexpr void rule_out(nimber reached) {
    if (reached < small_values) word |= 1U << reached;
  }
};

/// A table with an entry for each symmetry class of parts, and three stacks. An option whose value
/// is known when it is listed goes to `values`. Any other goes to `options`, and those of its parts
/// that have no value yet to `parts`.
template <valued_game Game>
class part_store {
  using position = position_of<Game>;

 public:
  struct part {
    position at{};
    std::size_t entry = no_entry;  ///< Its place in the table, once it has one.
    std::size_t moves = 0;         ///< Counted when the options are sorted.
  };

  struct option {
    std::size_t next = 0;  ///< Its parts from here to `end` are still to be added to `sum`.
    std::size_t end = 0;
    std::size_t cost = 0;  ///< A guess at the work that it will take.
    nimber sum = 0;
  };

  /// The heights of the stacks.
  struct mark {
    std::size_t parts = 0;
    std::size_t options = 0;
    std::size_t values = 0;
  };

  hash_map<key_of<Game>, value_facts> known;
  buffer<option> options;
  budget limits;
  std::uint64_t moves_listed = 0;  ///< In all calls so far.
  bool ok = true;  ///< The budget has refused nothing, and the rules have broken no law.

  /// Begins a call with empty stacks. Its limits then count all that is held.
  constexpr void resume(const Game& rules, const budget& given) {
    if (!parts_.empty()) parts_ = {};
    options.truncate(0);
    values_.truncate(0);
    rules_ = &rules;
    limits = given;
    ok = !audit_.fault() &&
         limits.take(known.bytes() + key_bytes_ + parts_.capacity() * sizeof(part) +
                     options.capacity() * sizeof(option) + values_.capacity() * sizeof(nimber) +
                     seen_.capacity() + moves_.bytes() + pieces_.bytes());
  }

  /// Why it is not `ok`.
  [[nodiscard]] constexpr failure cause() const {
    return audit_.fault() ? *audit_.fault() : limits.cause(known.size(), " positions");
  }

  [[nodiscard]] constexpr mark top() const {
    return {parts_.size(), options.size(), values_.size()};
  }

  constexpr void drop_to(const mark& height) {
    if constexpr (has_split<Game>) {
      const std::size_t earlier = height.parts > parts_near_end ? height.parts - parts_near_end : 0;
      if (height.parts != 0) ok = ok && audit_.allows_near_end(*rules_, parts_[earlier].at, limits);
    }
    if constexpr (allocates) {
      for (std::size_t i = height.parts; i < parts_.size(); ++i) {
        const position freed = static_cast<position&&>(parts_[i].at);
        limits.give_back(bytes_of(freed));
      }
    }
    parts_.truncate(height.parts);
    options.truncate(height.options);
    values_.truncate(height.values);
  }

  /// The entry of a part on the stack, which is added if there is none. Use it only if `ok`.
  constexpr std::size_t entry_of(std::size_t place) {
    part& each = parts_[place];
    return each.entry != no_entry ? each.entry : enter(each);
  }

  /// Lists `p` as an option, whether its value is known or not.
  constexpr void list_root(const position& p) {
    if (!room_for_options(1)) return;
    const nimber value = list_option(p);
    if (value != any_value) options.next_reserved() = {.sum = value};
  }

  /// Lists the options of a part. If one is known to have the value `asked`, it stops and says so.
  FOREGONE_NOINLINE constexpr bool list_options(std::size_t place, nimber asked) {
    const position p = parts_[place].at;  // The stack may grow.
    ok = ok && moves_.list(limits, [&](const auto& offer) { rules_->moves(p, offer); }) &&
         limits.spend() && room_for_options(moves_.size());
    if (!ok) return false;
    moves_listed += moves_.size();
    std::size_t until_node = options_for_node;
    for (const move_of<Game>& m : moves_) {
      if (--until_node == 0) {
        until_node = options_for_node;
        ok = limits.spend();
        if (!ok) return false;
      }
      const nimber value = list_option(rules_->play(p, m));
      if (value != any_value) {
        values_.next_reserved() = value;
        if (value == asked) return true;
      } else if (!ok) {
        return false;
      }
    }
    return false;
  }

  /// A part has none of the values that were listed for its options, from `height` on.
  constexpr void rule_out_values(std::size_t entry, const mark& height) {
    value_facts facts = known[entry];
    for (std::size_t i = height.values; i < values_.size(); ++i) facts.rule_out(values_[i]);
    known[entry] = facts;
  }

  /// Lists the parts of `p` in `into`, and now and then tests the law of `split`.
  constexpr bool split(const position& p, offers<position>& into) {
    const bool listed = audit_.allows(*rules_, p, limits) &&
                        into.list(limits, [&](const auto& offer) { rules_->split(p, offer); });
    if (!listed) ok = false;
    return listed;
  }

  /// Puts first the options whose parts have the fewest moves, and last in each its largest part.
  /// False if there are none, or so many that it would cost more than it saves.
  FOREGONE_NOINLINE constexpr bool sort_from(const mark& height) {
    if (parts_.size() == height.parts || parts_.size() - height.parts > most_sorted) return false;
    for (std::size_t i = height.options; i < options.size(); ++i) {
      for (std::size_t place = options[i].next; place < options[i].end; ++place) {
        part& each = parts_[place];
        std::size_t count = 0;
        rules_->moves(each.at, [&count](const move_of<Game>& /*move*/) { ++count; });
        each.moves = count;
        // Much is known below a part that has been searched before. The weights are tuned.
        options[i].cost += each.moves * (each.entry != no_entry ? 3 : 4);
        sink(parts_.data() + options[i].next, &each, &part::moves);
      }
      sink(options.data() + height.options, options.data() + i, &option::cost);
    }
    return true;
  }

  /// The least value that no option from `height` on has. They must all have been valued.
  constexpr nimber mex_from(const mark& height) {
    const std::size_t count = values_.size() - height.values + options.size() - height.options;
    ok = ok && limits.reserve(seen_, count + 2);
    if (!ok) return any_value;
    seen_.truncate(0);
    seen_.resize(count + 2);
    char* const seen = seen_.data();
    for (const nimber *value = values_.data() + height.values, *end = values_.end(); value != end;
         ++value) {
      seen[*value <= count ? *value : count + 1] = 1;
    }
    for (std::size_t i = height.options; i < options.size(); ++i) {
      if (options[i].sum <= count) seen[options[i].sum] = 1;
    }
    return static_cast<nimber>(deferred<std::string_view, Game>(seen, count + 1).find(char{0}));
  }

 private:
  static constexpr std::size_t options_for_node = 64;  ///< The budget is asked once for so many.
  static constexpr std::size_t parts_near_end = 64;
  static constexpr std::size_t most_sorted = 256;
  static constexpr bool allocates = !std::is_trivially_destructible_v<position>;

  /// One step of an insertion sort, which keeps the order of equals.
  template <class T>
  static constexpr void sink(const T* first, T* hole, std::size_t T::* weight) {
    if (hole == first || hole[-1].*weight <= hole->*weight) return;
    T held = static_cast<T&&>(*hole);
    for (; hole != first && hole[-1].*weight > held.*weight; --hole)
      *hole = static_cast<T&&>(hole[-1]);
    *hole = static_cast<T&&>(held);
  }

  template <class T>
  constexpr bool room_in(buffer<T>& stack, std::size_t extra) {
    return stack.size() + extra <= stack.capacity() || grow(stack, extra);
  }

  template <class T>
  FOREGONE_NOINLINE constexpr bool grow(buffer<T>& stack, std::size_t extra) {
    ok = ok && limits.reserve(stack, stack.size() + extra);
    return ok;
  }

  /// Room for so many options, of one part each.
  constexpr bool room_for_options(std::size_t count) {
    return room_in(values_, count) && room_in(options, count) && room_in(parts_, count);
  }

  /// The value of `p`, if its parts all have theirs. Otherwise it goes to `options`, where there
  /// must be room.
  FOREGONE_INLINE constexpr nimber list_option(const position& p) {
    if constexpr (has_split<Game>) {
      if (!split(p, pieces_)) return any_value;
      if (!room_in(parts_, pieces_.size())) return any_value;
      std::size_t waiting = 0;
      nimber sum = 0;
      for (const position& piece : pieces_) {
        const nimber value = list_part(piece);
        if (value != any_value) sum ^= value;
        if (value == any_value) ++waiting;
      }
      return waiting == 0 ? sum : postpone_option(waiting, sum);
    } else {
      const nimber value = list_part(p);
      return value != any_value ? value : postpone_option(1, 0);
    }
  }

  /// The value of a part, if it has one. Otherwise it goes to `parts_`.
  constexpr nimber list_part(const position& p) {
    const value_facts* const facts = known.find(detail::class_key(*rules_, p));
    if (facts != nullptr && facts->word >= value_facts::exact)
      return facts->word - value_facts::exact;
    return postpone_part(p,
                         facts == nullptr ? no_entry : static_cast<std::size_t>(facts - &known[0]));
  }

  constexpr nimber postpone_part(const position& p, std::size_t entry) {
    part& added = parts_.next_reserved();
    added.at = p;
    added.entry = entry;
    if constexpr (allocates) ok = ok && limits.take(bytes_of(parts_.back().at));
    return any_value;
  }

  /// Its parts are the `waiting` latest ones.
  constexpr nimber postpone_option(std::size_t waiting, nimber sum) {
    const std::size_t end = parts_.size();
    options.next_reserved() = {.next = end - waiting, .end = end, .sum = sum};
    return any_value;
  }

  FOREGONE_NOINLINE constexpr std::size_t enter(part& next) {
    const key_of<Game> key = detail::class_key(*rules_, next.at);
    next.entry = known.number_of(key);
    if (next.entry != no_entry) return next.entry;
    ok = ok && known.reserve(1, limits);
    if (ok) next.entry = known.insert(key);
    if constexpr (!std::is_trivially_destructible_v<key_of<Game>>) {
      if (ok) key_bytes_ += detail::owned_bytes(key);
      ok = ok && limits.take(detail::owned_bytes(key));
    }
    return next.entry;
  }

  /// What a position has allocated. If that cannot be seen, its key is the best guide.
  [[nodiscard]] constexpr std::size_t bytes_of(const position& p) const {
    const std::size_t seen = detail::owned_bytes(p);
    if constexpr (has_key<Game>) {
      if (seen == 0) return detail::owned_bytes(detail::class_key(*rules_, p));
    }
    return seen;
  }

  const Game* rules_ = nullptr;
  std::size_t key_bytes_ = 0;
  buffer<part> parts_;
  buffer<nimber> values_;
  buffer<char> seen_;
  offers<move_of<Game>> moves_;
  offers<position> pieces_;
  split_audit<Game> audit_;
};

}  // namespace foregone::detail
