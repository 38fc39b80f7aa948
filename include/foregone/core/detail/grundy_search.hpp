// Grundy values of any impartial game, by a search that keeps its own stack.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/grundy_parts.hpp>
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/key.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace foregone::detail {

template <class Game>
concept valued_game = impartial_game<Game> && keyed_game<Game>;

/// The value of a position is the XOR of the values of its parts. Only parts are kept, one for each
/// symmetry class.
///
/// As Lemoine and Viennot do, it asks whether a part plus a Nim heap of v is lost, which is whether
/// the part has the value v. One option of value v answers no, and the others are never valued. Of
/// an option's parts, all but the largest are valued, and the question goes on in that one. A
/// value is the first v that gets a yes.
///
/// Where values are large, the same parts would be opened for one v after another. So while it has
/// opened twice as many parts as it has met, it values every option, and opens none a second time.
///
/// `sums_` holds one number for each option of each open part, into which the values of that
/// option's parts are XORed. A part whose value is not yet known waits in `waiting_`.
template <valued_game Game>
class grundy_search {
 public:
  constexpr grundy_search() = default;
  constexpr grundy_search(const Game& rules, budget limits) { resume(rules, limits); }

  /// Begins a call, whose limits then count all that is held. It may follow a failure.
  constexpr void resume(const Game& rules, budget limits) {
    rules_ = &rules;
    limits_ = limits;
    for (const frame& each : open_) {
      if (each.entry != not_entered) known_[each.entry] &= ~facts::open;
    }
    if (!open_.empty()) open_ = {}, waiting_ = {}, sums_ = {};
    allowed_ = limits_.take(known_.bytes() + key_bytes_ + seen_.capacity() +
                            open_.capacity() * sizeof(frame) + waiting_.capacity() * sizeof(part) +
                            sums_.capacity() * sizeof(nimber));
  }

  [[nodiscard]] constexpr expected<heap> value(const position_of<Game>& root) {
    if (const auto cause = search(root, any)) return *cause;
    return heap{sums_[0]};
  }

  /// Whether `root` has this value, which may take far less work than its value.
  [[nodiscard]] constexpr expected<deferred<bool, Game>> has_value(const position_of<Game>& root,
                                                                   heap wanted) {
    const bool asks = prunes() && wanted < facts::value_bits;
    if (const auto cause = search(root, asks ? static_cast<nimber>(wanted) : any)) return *cause;
    return root_is_valued_ && sums_[0] == wanted;
  }

  /// The count of its own copy of the budget.
  [[nodiscard]] constexpr std::uint64_t nodes() const { return limits_.nodes(); }

 private:
  using facts = value_facts;
  using part = waiting_part<position_of<Game>>;
  static constexpr std::size_t batch = 64;  ///< The budget is asked once for so many options.
  /// Sorting the options of a wider position would cost more than it saves.
  static constexpr std::size_t most_sorted = 256;
  static constexpr bool allocates = !std::is_trivially_destructible_v<position_of<Game>>;
  static constexpr nimber any = ~nimber{0};

  struct frame {
    std::size_t entry = not_entered;
    std::size_t first_waiting = 0;
    std::size_t first_sum = 0;
    std::size_t next = 0;       ///< The waiting part to look at.
    nimber asked = any;         ///< It is closed as soon as this value is ruled out.
    nimber sought = any;        ///< Among its options. With `any`, they are all valued.
    std::uint32_t reached = 0;  ///< The small values that are ruled out.
    bool capped = false;        ///< No option has the value that is asked about.
  };

  /// The compiler has no time to find out whether it pays, and with parts it nearly always does.
  [[nodiscard]] constexpr bool prunes() const {
    return credit_ > 0 && (has_split<Game> || !std::is_constant_evaluated());
  }

  constexpr maybe_failure search(const position_of<Game>& root, nimber wanted) {
    sums_.truncate(0);
    pay_for_batch();
    allowed_ = allowed_ && limits_.reserve(open_, 1) && known_.reserve(1, limits_);
    if (allowed_) {
      open_.next_reserved() = {.asked = wanted, .sought = wanted};
      add_option(root);
      if (allowed_ && wanted != any)
        detail::sort_options(*rules_, waiting_.begin(), waiting_.end());
    }
    while (allowed_) {
      frame& top = open_.back();
      if (top.next < waiting_.size()) {
        if (!look_at(waiting_[top.next], top)) {
          return failure(error_kind::cycle,
                         because<struct a_game_with_a_cycle_has_no_grundy_values>,
                         "a position can be reached from itself, so the game has no Grundy values");
        }
      } else if (open_.size() == 1) {
        root_is_valued_ = waiting_.empty() || waiting_.back().valued;
        leave();
        return {};
      } else if (top.sought == any) {
        close(facts::exact | mex_from(top.first_sum));
      } else if (top.sought == facts::least(top.reached)) {
        close(facts::exact | top.sought);
      } else {
        top.capped = true;
        seek(top);
      }
    }
    return limits_.cause(known_.size(), " positions");
  }

  /// Takes in what is known of a part, or opens it and comes back. False if it closes a cycle.
  constexpr bool look_at(part& next, frame& top) {
    const bool is_last = top.next + 1 == waiting_.size() || (&next + 1)->sum != next.sum;
    const nimber wanted = is_last && top.sought != any ? top.sought ^ sums_[next.sum] : any;
    if (next.valued || (wanted != any && wanted > next.moves)) {
      top.next += 1;
      return true;
    }
    if (next.entry == not_entered && !enter(next)) return true;
    const std::uint32_t known = known_[next.entry];
    if (known >= facts::exact) {
      next.valued = true;
      const nimber sum = sums_[next.sum] ^= known - facts::exact;
      top.next += 1;
      if (!is_last || top.entry == not_entered || top.sought == any) return true;
      top.reached |= facts::bit_of(sum);
      if (sum == top.sought || sum == top.asked) seek(top);
    } else if ((known & facts::bit_of(wanted)) != 0) {
      top.next += 1;
    } else if ((known & facts::open) != 0) {
      return false;
    } else {
      open(top.next, known, prunes() && wanted < facts::value_bits ? wanted : any);
    }
    return true;
  }

  /// Finds the part's entry, or adds one. False if the budget does not allow it.
  constexpr bool enter(part& next) {
    const std::size_t count = known_.size();
    allowed_ = known_.reserve(1, limits_);
    if (allowed_) next.entry = known_.insert(detail::class_key(*rules_, next.position));
    if constexpr (!std::is_trivially_destructible_v<key_of<Game>>) {
      if (next.entry == count) {
        key_bytes_ += detail::owned_bytes(known_.key(count));
        allowed_ = limits_.take(detail::owned_bytes(known_.key(count)));
      }
    }
    if (next.entry == count) credit_ += 2;
    return allowed_;
  }

  constexpr void open(std::size_t place, std::uint32_t known, nimber asked) {
    allowed_ = limits_.spend() && limits_.reserve(open_, open_.size() + 1);
    if (!allowed_) return;
    credit_ -= 1;
    const position_of<Game> p = waiting_[place].position;  // `waiting_` may grow
    frame& top = open_.next_reserved();
    top = {
        waiting_[place].entry, waiting_.size(), sums_.size(), waiting_.size(), asked, any, known};
    known_[top.entry] |= facts::open;
    const std::uint32_t decisive = facts::bit_of(asked);
    std::uint32_t reached = known;
    rules_->moves(p, [&](const move_of<Game>& m) {
      if (!allowed_ || (reached & decisive) != 0) return;
      const nimber value = add_option(rules_->play(p, m));
      reached |= 1U << (value < facts::value_bits ? value
                                                  : facts::value_bits);  // `bit_of`, with no branch
    });
    top.reached = reached & (facts::open - 1);
    if (!allowed_) return;
    if ((top.reached & decisive) == 0) {
      const std::size_t count = waiting_.size() - top.first_waiting;
      if (!prunes() || count == 0 || count > most_sorted) return;
      detail::sort_options(*rules_, waiting_.data() + top.first_waiting, waiting_.end());
    }
    seek(top);
  }

  /// Chooses the next value to look for among the options, or closes the part.
  constexpr void seek(frame& top) {
    const nimber least = facts::least(top.reached);
    if ((top.reached & facts::bit_of(top.asked)) != 0) return close(top.reached);
    if (top.capped && least == top.asked) return close(facts::exact | least);
    top.next = top.first_waiting;
    top.sought = top.asked != any && !top.capped ? top.asked : least;
    if (!prunes() || least == facts::value_bits) top.sought = any;
  }

  /// Gives the option's value if that is known, and otherwise `any`.
  constexpr nimber add_option(const position_of<Game>& option) {
    nimber sum = 0;
    nimber unknown = 0;
    const auto add_part = [&](const position_of<Game>& p) {
      const std::uint32_t* const found = known_.find(detail::class_key(*rules_, p));
      if (found != nullptr && *found >= facts::exact) {
        sum ^= *found - facts::exact;
      } else {
        unknown = any;
        postpone(p, found != nullptr);
      }
    };
    if constexpr (has_split<Game>) {
      rules_->split(option, add_part);
    } else {
      add_part(option);
    }
    sums_.next_reserved() = sum;
    if (sums_.size() % batch == 0) pay_for_batch();
    return sum | unknown;
  }

  // These two are not inlined, so that all else of `add_option` is.

  FOREGONE_NOINLINE constexpr void postpone(const position_of<Game>& p, bool familiar) {
    allowed_ = allowed_ && limits_.reserve(waiting_, waiting_.size() + 1);
    if (!allowed_) return;
    waiting_.next_reserved() = {p, sums_.size(), familiar};
    if constexpr (allocates) allowed_ = limits_.take(bytes_of(waiting_.back().position));
  }

  FOREGONE_NOINLINE constexpr void pay_for_batch() {
    allowed_ = allowed_ && limits_.spend() && limits_.reserve(sums_, sums_.size() + batch);
  }

  constexpr nimber mex_from(std::size_t first) {
    const std::size_t count = sums_.size() - first;
    allowed_ = limits_.reserve(seen_, count + 2);
    if (!allowed_) return 0;
    seen_.truncate(0);
    seen_.resize(count + 2);
    char* const seen = seen_.data();
    for (const nimber *sum = sums_.data() + first, *end = sum + count; sum != end; ++sum) {
      seen[*sum <= count ? *sum : count + 1] = 1;
    }
    return static_cast<nimber>(deferred<std::string_view, Game>(seen, count + 1).find(char{0}));
  }

  constexpr void close(std::uint32_t found) {
    if (!allowed_) return;
    known_[open_.back().entry] = found;
    sums_.truncate(open_.back().first_sum);
    leave();
  }

  constexpr void leave() {
    drop_from(open_.back().first_waiting);
    open_.pop_back();
  }

  constexpr void drop_from(std::size_t first) {
    if constexpr (allocates) {
      for (std::size_t i = first; i < waiting_.size(); ++i) {
        const position_of<Game> freed = static_cast<position_of<Game>&&>(waiting_[i].position);
        limits_.give_back(bytes_of(freed));
      }
    }
    waiting_.truncate(first);
  }

  /// What a position has allocated. If that cannot be seen, its key is the best guide.
  [[nodiscard]] constexpr std::size_t bytes_of(const position_of<Game>& p) const {
    const std::size_t seen = detail::owned_bytes(p);
    if constexpr (has_key<Game>) {
      if (seen == 0) return detail::owned_bytes(detail::class_key(*rules_, p));
    }
    return seen;
  }

  const Game* rules_ = nullptr;
  budget limits_;
  bool allowed_ = true;  ///< The budget has refused nothing.
  bool root_is_valued_ = false;
  std::int64_t credit_ = 256;  ///< The openings left to pruning. Each new part brings two.
  std::size_t key_bytes_ = 0;
  hash_map<key_of<Game>, std::uint32_t> known_;
  buffer<part> waiting_;
  buffer<frame> open_;
  buffer<nimber> sums_;
  buffer<char> seen_;
};

}  // namespace foregone::detail
