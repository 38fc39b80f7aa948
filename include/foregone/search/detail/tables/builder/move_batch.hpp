// The moves of some numbered positions, and the code of a byte or two a move in which they are kept.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/tables/storage/kept_moves.hpp>
#include <foregone/search/detail/tables/storage/number_code.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Gives `items` a size, and leaves any new ones unset. False if `limits` does not allow it.
template <class T>
[[nodiscard]] constexpr bool set_size(buffer<T>& items, std::size_t size, budget& limits) {
  if (!limits.reserve(items, size)) return false;
  items.truncate(size);
  return true;
}

/// What one thread works on at a time.
class move_batch {
  constexpr void select(const auto& wanted) {
    std::size_t kept = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const auto count = static_cast<std::size_t>(counts[i]);
      if (wanted(sources[i])) {
        sources[kept] = sources[i];
        counts[kept++] = count;
        for (std::size_t j = 0; j < count && to != from; ++j) {
          targets[to + j] = targets[from + j];
          if (!rewards.empty()) rewards[to + j] = rewards[from + j];
        }
        to += count;
      }
      from += count;
    }
    sources.truncate(kept);
    counts.truncate(kept);
    targets.truncate(to);
    if (!rewards.empty()) rewards.truncate(to);
  }

  constexpr bool append(number_list& column, const number_list& more) {
    if (!limits.reserve(column, column.size() + more.size())) return false;
    for (const std::uint64_t each : more) column.next_reserved() = each;
    return true;
  }

  /// Calls `visit(index, guess)` for each move in order.
  constexpr void with_guesses(auto visit) const {
    const std::uint64_t* const all = targets.data();
    if (targets.empty()) return;
    visit(0, 0);
    std::size_t move = 1;
    std::size_t last = 0;
    std::size_t stride = 1;
    for (const std::uint64_t count : counts) {
      for (last += static_cast<std::size_t>(count); move != last; ++move) visit(move, all[move - stride]);
      stride = static_cast<std::size_t>(count);
    }
  }

 public:
  budget limits;            ///< Its own, since no two threads may share one.
  std::uint64_t first = 0;  ///< It stands for the positions from this one to before `end`.
  std::uint64_t end = 0;
  number_list sources;  ///< Those of them that have moves and are wanted, in order.
  number_list counts;   ///< How many moves each source has.
  number_list targets;  ///< Where each move leads: see `game_kind::ways`.
  number_list rewards;  ///< Of each move, `folded`, if the rules have any.
  number_list scratch;
  buffer<unsigned char> code;

  constexpr void clear(std::uint64_t from, std::uint64_t to) {
    first = from;
    end = to;
    sources.truncate(0);
    counts.truncate(0);
    targets.truncate(0);
    rewards.truncate(0);
  }

  /// Once it has been encoded.
  [[nodiscard]] constexpr kept_moves::record record() const {
    return {first, end, code.size(), code.data()};
  }

  /// Adds the batch that follows it.
  [[nodiscard]] constexpr bool append(const move_batch& next) {
    end = next.end;
    return append(sources, next.sources) && append(counts, next.counts) &&
           append(targets, next.targets) && append(rewards, next.rewards);
  }

  /// Fills `code`. Positions that were found together have like moves, which lead to positions
  /// that were found together. So a target is written as its distance from the one in the same
  /// place among the moves before.
  [[nodiscard]] constexpr bool encode() {
    const std::size_t most = 4 * detail::longest_code(3) + detail::longest_code(2 * sources.size() + targets.size() + rewards.size());
    if (!limits.reserve(code, most) || !detail::set_size(scratch, targets.size() + 3, limits)) {
      return false;
    }
    scratch.truncate(3);
    scratch[0] = sources.size();
    scratch[1] = targets.size();
    scratch[2] = rewards.size();
    unsigned char* at = detail::encode_numbers(scratch, code.data());
    scratch.truncate(0);
    std::uint64_t before = first;
    for (const std::uint64_t source : sources) {
      scratch.next_reserved() = source - before;
      before = source;
    }
    at = detail::encode_numbers(counts, detail::encode_numbers(scratch, at));
    scratch.truncate(targets.size());
    with_guesses([out = scratch.data(), in = targets.data()](std::size_t i, std::uint64_t guess) {
      out[i] = detail::folded(static_cast<std::int64_t>(in[i] - guess));
    });
    at = detail::encode_numbers(rewards, detail::encode_numbers(scratch, at));
    store_bytes<8>(at, 0);  // The reader looks 8 bytes ahead.
    code.truncate(static_cast<std::size_t>(at - code.data()) + 8);
    return true;
  }

  /// Reads a `code`, but for the sources that are not `wanted`.
  [[nodiscard]] constexpr bool decode(const unsigned char* at, const auto& wanted) {
    const auto resize = [this](number_list& column, std::uint64_t size) {
      return detail::set_size(column, static_cast<std::size_t>(size), limits);
    };
    if (!resize(scratch, 3)) return false;
    at = detail::decode_numbers(scratch, at);
    if (!resize(sources, scratch[0]) || !resize(counts, scratch[0]) ||
        !resize(targets, scratch[1]) || !resize(rewards, scratch[2])) {
      return false;
    }
    at = detail::decode_numbers(counts, detail::decode_numbers(sources, at));
    detail::decode_numbers(rewards, detail::decode_numbers(targets, at));
    std::uint64_t before = first;
    bool wants_all = true;
    for (std::uint64_t& source : sources) {
      source = before += source;
      wants_all &= wanted(source);
    }
    with_guesses([all = targets.data()](std::size_t i, std::uint64_t guess) {
      all[i] = guess + static_cast<std::uint64_t>(detail::unfolded(all[i]));
    });
    if (!wants_all) select(wanted);
    return true;
  }

  /// Whether any move leads to a position that does not come after its source.
  [[nodiscard]] constexpr bool leads_back(std::uint64_t ways) const {
    const std::uint64_t* target = targets.data();
    bool found = false;
    for (std::size_t i = 0; i < sources.size() && !found; ++i) {
      const std::uint64_t after = (sources[i] + 1) * ways;
      for (std::uint64_t left = counts[i]; left > 0; --left) found |= *target++ < after;
    }
    return found;
  }

};

}  // namespace foregone::detail
