// The misère Grundy values of heaps with any number of Nim heaps of 2, by valuing all that follows.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/shortcut_check.hpp>
#include <foregone/impartial/mex.hpp>

#include <cstddef>

namespace foregone::detail {

/// Write y(k) for the misère value of a position plus k heaps of 2. A move is in the position, or
/// takes a 2 to 0 or 1, so y(k) is the mex of the options' y(k), and of y(k - 1) and y(k - 1)
/// XOR 1. With no move at all, y(0) is 1. Once the options' values alternate and y(k) = y(k - 2),
/// this rule makes the position's alternate for ever too.
template <heap_rules Rules>
class genus_search {
 public:
  /// Its normal value, and then y(0), y(1) and so on, of which the last two repeat.
  struct row {
    std::size_t first = 0;
    std::size_t count = 0;  ///< Of the y. It is 0 until they are known.
  };

  constexpr genus_search(const Rules& rules, budget& limits) : rules_(&rules), limits_(&limits) {}

  [[nodiscard]] constexpr nimber normal(row of) const { return numbers_[of.first]; }
  [[nodiscard]] constexpr nimber misere(row of, std::size_t twos) const {
    return numbers_[of.first + 1 + (twos < of.count ? twos : of.count - 2 + (twos - of.count) % 2)];
  }

  /// It gives up when it has looked at `most_options` in all.
  [[nodiscard]] constexpr expected<row> find(const heap_list& heaps, heap most_options) {
    most_options_ = most_options;
    enter(heaps);
    const std::size_t root = fault_ ? 0 : options_.back();
    if (!fault_ && known_[root].count == 0) open(root);
    while (!fault_ && !open_.empty()) {
      frame& top = open_.back();
      while (top.next < options_.size() && known_[options_[top.next]].count != 0) ++top.next;
      if (top.next < options_.size()) {
        open(options_[top.next]);
      } else {
        close();
      }
    }
    if (fault_) return *fault_;
    options_.truncate(0);
    return known_[root];
  }

 private:
  struct frame {
    std::size_t entry = 0;
    std::size_t first = 0;  ///< In `options_`.
    std::size_t next = 0;
  };

  constexpr bool holds(bool allowed) {
    if (!allowed && !fault_) fault_ = limits_->cause(known_.size(), " positions");
    return allowed;
  }

  /// Adds the position's entry to `options_`.
  constexpr void enter(const heap_list& heaps) {
    if (++options_seen_ > most_options_) {
      fault_ = failure(error_kind::too_large, because<struct the_heaps_are_too_large_for_a_genus>,
                       "too large for a search of misere play: it gave up after ", most_options_,
                       " moves");
    } else if (holds(limits_->spend() && known_.reserve(1, *limits_) &&
                     limits_->reserve(options_, options_.size() + 1))) {
      const std::size_t count = known_.size();
      options_.push_back(known_.insert(heaps));
      if (known_.size() > count) holds(limits_->take(sizeof(heap) * (heaps.size() + 10)));
    }
  }

  constexpr void open(std::size_t entry) {
    if (!holds(limits_->reserve(open_, open_.size() + 1))) return;
    open_.push_back({entry, options_.size(), options_.size()});
    const heap_list heaps = known_.key(entry);
    if (heaps.size() == 1 && repeat_check::is_due(heaps[0]))
      fault_ = repeat_check().run(*rules_, heaps[0]);
    for (std::size_t i = 0; i < heaps.size() && !fault_; ++i) {
      if (i > 0 && heaps[i] == heaps[i - 1]) continue;
      rules_->options(heaps[i], [&](auto... left) {
        if (fault_) return;
        const heap_parts parts = detail::checked_heap_move(heaps[i], left...).into;
        const auto alive = [&](std::size_t k) { return parts[k] <= most_dead_ ? 0 : parts[k]; };
        enter(heaps.after({heaps[i], {alive(0), alive(1), alive(2), alive(3)}}));
      });
    }
    const bool is_dead = heaps.size() == 1 && open_.back().first == options_.size();
    if (is_dead && heaps[0] == most_dead_ + 1) ++most_dead_;
  }

  constexpr void close() {
    const frame done = open_.back();
    const std::size_t count = options_.size() - done.first;
    std::size_t longest = 2;
    for (std::size_t i = done.first; i < options_.size(); ++i) {
      longest = detail::greater(longest, known_[options_[i]].count);
    }
    // The mex of the options' numbers, and of `before` and its partner.
    const auto append_mex = [&](const auto& number_of, nimber before) {
      seen_.reset(count + 4);
      const auto insert = [&](nimber value) {
        if (value < count + 3) seen_.insert()(value);
      };
      for (std::size_t i = done.first; i < options_.size(); ++i)
        insert(number_of(known_[options_[i]]));
      insert(before);
      insert(before ^ 1U);
      if (holds(limits_->reserve(numbers_, numbers_.size() + 1))) numbers_.push_back(seen_.mex());
    };
    constexpr nimber nothing = ~nimber{0};
    row found{numbers_.size(), 0};
    const auto y = [&](std::size_t k) { return numbers_[found.first + 1 + k]; };
    append_mex([&](row option) { return normal(option); }, nothing);
    for (std::size_t& k = found.count; !fault_ && (k <= longest || y(k - 1) != y(k - 3)); ++k) {
      append_mex([&](row option) { return misere(option, k); }, k == 0 ? nothing : y(k - 1));
      if (k == 0 && count == 0 && !fault_) numbers_.back() = 1;
    }
    if (fault_) return;
    while (found.count > 2 && y(found.count - 1) == y(found.count - 3)) --found.count;
    numbers_.truncate(found.first + 1 + found.count);
    known_[done.entry] = found;
    options_.truncate(done.first);
    open_.pop_back();
  }

  const Rules* rules_;
  budget* limits_;
  maybe_failure fault_;
  heap most_dead_ = 0;  ///< The heaps up to it have no move, and are left out of positions.
  heap options_seen_ = 0;
  heap most_options_ = 0;
  hash_map<deferred<heap_list, Rules>, row> known_;
  lazy_buffer<nimber, Rules> numbers_;
  lazy_buffer<std::size_t, Rules> options_;  ///< The entries of the options of each open position.
  buffer<frame> open_;
  nimber_set<deferred<void, Rules>> seen_;
};

}  // namespace foregone::detail
