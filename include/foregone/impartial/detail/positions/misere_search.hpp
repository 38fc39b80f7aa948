// Who wins a position of heaps in misère play, where no XOR says so and a search must.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/shortcut_check.hpp>
#include <foregone/impartial/mex.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace foregone::detail {

/// A depth-first search that stops at the first winning move, and remembers every position.
///
/// Two facts of misère play shrink a position. A heap with no move does not count. And the heaps
/// whose every move ends them are all one game, a Nim heap of 1, of which two cancel.
///
/// Most moves that win in normal play win here too, so a first pass tries those.
template <heap_rules Rules>
class misere_search {
 public:
  /// The heaps up to the largest may have so many moves in all, and be so many.
  static constexpr std::size_t most_options = 4'000'000;
  /// Unless the caller's `limit` covers the heaps, one call tries at most so many moves, and adds
  /// at most so many positions beyond one for each heap size.
  static constexpr std::uint64_t most_tries = 10'000'000;
  static constexpr std::size_t most_added = 1'000'000;

  /// Begins a call that will ask about heaps up to `largest`.
  [[nodiscard]] constexpr maybe_failure prepare(const Rules& rules, heap largest, heap limit,
                                                budget& limits) {
    if (auto cause = repeats_.fault()) return cause;
    if (limit != 0 && largest > limit) {
      return too_large("a heap of ", largest, " is past the limit of ", limit);
    }
    tries_left_ = largest <= limit ? ~std::uint64_t{0} : most_tries;
    most_known_ = largest <= limit ? ~std::size_t{0} : known_.size() + largest + most_added;
    if (!limits.take(bytes()) || !known_.reserve(1, limits)) return stopped(limits);
    while (kinds_.size() <= largest) {
      if (largest > most_options || moves_.size() > most_options) {
        return too_large("a heap of ", largest, " and those below it have more than ", most_options,
                         " moves");
      }
      if (!kinds_.empty() && repeat_check::is_due(kinds_.size())) {
        if (auto cause = repeats_.run(rules, kinds_.size())) return cause;
      }
      if (!limits.spend() || !add_heap(rules, limits)) return limits.cause(kinds_.size(), " heaps");
    }
    return {};
  }

  /// 1 if the player to move wins, and otherwise 0.
  [[nodiscard]] constexpr expected<heap> wins(const heap_list& heaps, budget& limits) {
    next_.clear();
    for (const heap each : heaps) insert(kinds_[each].stand_in);
    open_.truncate(0);
    for (;;) {
      const std::size_t count = known_.size();
      const std::size_t entry = known_.insert(next_, result::unknown);
      if (entry == count && !pay_for(entry, limits)) return stopped(limits);
      if (known_[entry] == result::unknown) {
        if (!limits.reserve(open_, open_.size() + 1)) return stopped(limits);
        open_.push_back({entry});  // the same move is looked at again when that is settled
      } else if (open_.empty()) {
        return known_[entry] == result::won ? 1U : 0U;
      } else if (known_[entry] == result::won) {
        ++open_.back().move;
      } else {
        close(result::won);
      }
      // Where every move lets the other player win, the position is lost. With no move, it is won.
      while (!open_.empty() && !advance(open_.back())) {
        close(known_.key(open_.back().entry).empty() ? result::won : result::lost);
      }
      if (--tries_left_ == 0) return too_large("it gave up after ", most_tries, " moves");
      if (count > most_known_) return too_large("it gave up after ", count, " positions");
      if (!limits.spend()) return stopped(limits);
    }
  }

 private:
  using size = deferred<std::uint32_t, Rules>;
  enum class result : unsigned char { unknown, won, lost };

  struct kind {
    size stand_in = 0;  ///< 0 if it has no move, `star_` if it is a Nim heap of 1, else itself.
    std::size_t first_move = 0;
    std::size_t moves = 0;
    nimber value = 0;  ///< In normal play.
  };

  struct option {
    size parts[heap_parts::capacity]{};  ///< Stand-ins.
    nimber change = 0;                   ///< What the move XORs into the value in normal play.
  };

  struct frame {
    std::size_t entry = 0;
    std::size_t place = 0;  ///< Which heap of the position is played in.
    std::size_t move = 0;
    bool second_pass = false;
  };

  static constexpr failure too_large(const auto&... cause) {
    return {error_kind::too_large, because<struct the_heaps_are_too_large_for_a_misere_search>,
            "too large for a search of misere play: ", cause...};
  }

  /// What it keeps from one call to the next.
  [[nodiscard]] constexpr std::size_t bytes() const {
    return known_.bytes() + key_bytes_ + kinds_.capacity() * sizeof(kind) +
           moves_.capacity() * sizeof(option) + open_.capacity() * sizeof(frame);
  }

  /// Counts a new position, and makes room for the next.
  constexpr bool pay_for(std::size_t entry, budget& limits) {
    const std::size_t owned = detail::owned_bytes(known_.key(entry));
    key_bytes_ += owned;
    return limits.take(owned) && known_.reserve(1, limits);
  }

  /// If the memory is full it forgets its positions, so that a later call has room.
  constexpr failure stopped(const budget& limits) {
    const failure cause = limits.cause(known_.size(), " positions");
    if (cause.kind() == error_kind::out_of_memory) {
      known_ = {};
      key_bytes_ = 0;
    }
    return cause;
  }

  /// Settles the innermost open position. If that is the root, `next_` becomes it again.
  constexpr void close(result found) {
    known_[open_.back().entry] = found;
    if (open_.size() == 1) next_ = known_.key(open_.back().entry);
    open_.pop_back();
  }

  /// False if the budget does not allow it.
  constexpr bool add_heap(const Rules& rules, budget& limits) {
    const auto n = static_cast<size>(kinds_.size());
    // A call that failed may have left some moves of this heap behind.
    moves_.truncate(n == 0 ? 0 : kinds_.back().first_move + kinds_.back().moves);
    kind added{.stand_in = n, .first_move = moves_.size()};
    bool goes_on = false;
    bool fits = limits.reserve(kinds_, kinds_.size() + 1);
    if (n > 0) {
      rules.options(heap{n}, [&](auto... parts) {
        fits = fits && limits.reserve(moves_, moves_.size() + 1);
        if (!fits) return;
        const heap_move offered = detail::checked_heap_move(n, parts...);
        option left;
        for (std::size_t i = 0; i < offered.into.size(); ++i) {
          left.parts[i] = kinds_[offered.into[i]].stand_in;
          left.change ^= kinds_[offered.into[i]].value;
          goes_on = goes_on || left.parts[i] != 0;
        }
        moves_.push_back(left);
      });
    }
    if (!fits) return false;
    added.moves = moves_.size() - added.first_move;
    seen_.reset(added.moves);
    option* const first = moves_.data() + added.first_move;
    for (const option* each = first; each != moves_.end(); ++each) {
      if (each->change < added.moves) seen_.insert()(each->change);
    }
    added.value = seen_.mex();
    for (option* each = first; each != moves_.end(); ++each) each->change ^= added.value;
    if (added.moves > 0 && star_ == 0) star_ = n;
    if (!goes_on) added.stand_in = added.moves == 0 ? 0 : star_;
    kinds_.push_back(added);
    return true;
  }

  /// Puts a heap into `next_`, which is kept descending.
  constexpr void insert(size part) {
    if (part == 0) return;
    if (part == star_ && !next_.empty() && next_.back() == star_) {
      next_.pop_back();  // `star_` is the least heap with a move, so it comes last
      return;
    }
    next_.push_back(part);
    size* const items = next_.data();
    std::size_t place = next_.size() - 1;
    for (; place > 0 && items[place - 1] < part; --place) items[place] = items[place - 1];
    items[place] = part;
  }

  /// Leaves the frame at its next move of this pass. False if there is none.
  constexpr bool seek(frame& at, const std::vector<size>& heaps) const {
    nimber sum = 0;
    for (const size each : heaps) sum ^= kinds_[each].value;
    for (; at.place < heaps.size(); ++at.place, at.move = 0) {
      if (at.place > 0 && heaps[at.place - 1] == heaps[at.place]) continue;
      for (const kind& played = kinds_[heaps[at.place]]; at.move < played.moves; ++at.move) {
        if ((moves_[played.first_move + at.move].change == sum) != at.second_pass) return true;
      }
    }
    return false;
  }

  /// Sets `next_` to the result of the frame's move. False if its moves are used up.
  constexpr bool advance(frame& at) {
    const std::vector<size>& heaps = known_.key(at.entry);
    while (!seek(at, heaps)) {
      if (at.second_pass) return false;
      at = {.entry = at.entry, .second_pass = true};
    }
    next_.clear();
    for (std::size_t place = 0; place < heaps.size(); ++place) {
      if (place != at.place) next_.push_back(heaps[place]);
    }
    for (const size part : moves_[kinds_[heaps[at.place]].first_move + at.move].parts) insert(part);
    return true;
  }

  repeat_check repeats_;
  std::uint64_t tries_left_ = 0;
  std::size_t most_known_ = 0;
  std::size_t key_bytes_ = 0;
  size star_ = 0;
  nimber_set<deferred<void, Rules>> seen_;
  buffer<kind> kinds_;
  buffer<option> moves_;
  buffer<frame> open_;
  hash_map<std::vector<size>, result> known_;
  std::vector<size> next_;
};

}  // namespace foregone::detail
