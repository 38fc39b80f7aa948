// The moves of some numbered positions, and the code of a byte or two a move in which they are
// kept.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/tables/storage/kept_moves.hpp>
#include <foregone/search/detail/tables/storage/number_code.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Gives `items` a size, and leaves any new ones unset. False if `limits` does not allow it.
template <class T>
[[nodiscard]] constexpr bool set_size(buffer<T>& items, std::size_t size, budget& limits) {
  if (!limits.reserve(items, size)) return false;
  items.truncate(size);
  return true;
}

/// What one thread works on at a time.
struct move_batch {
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
    const auto add = [this](number_list& column, const number_list& more) {
      if (!limits.reserve(column, column.size() + more.size())) return false;
      for (const std::uint64_t each : more) column.next_reserved() = each;
      return true;
    };
    end = next.end;
    return add(sources, next.sources) && add(counts, next.counts) && add(targets, next.targets) &&
           add(rewards, next.rewards);
  }

  /// Fills `code`. Positions that were found together have like moves, which lead to positions
  /// that were found together. So a target is written as its distance from the one in the same
  /// place among the moves before, or in the first position from the move before.
  [[nodiscard]] constexpr bool encode() {
    const std::size_t total = 2 * sources.size() + targets.size() + rewards.size();
    if (!limits.reserve(code, 4 * detail::longest_code(1) + detail::longest_code(total)) ||
        !detail::set_size(scratch, targets.size() + 1, limits)) {
      return false;
    }
    store_bytes<4>(code.data(), sources.size());
    store_bytes<4>(code.data() + 4, targets.size());
    store_bytes<4>(code.data() + 8, rewards.size());
    std::uint64_t* const gaps = scratch.data();
    std::uint64_t before = first;
    for (std::size_t i = 0; i < sources.size(); ++i)
      gaps[i] = sources[i] - std::exchange(before, sources[i]);
    scratch.truncate(sources.size());
    unsigned char* at =
        detail::encode_numbers(counts, detail::encode_numbers(scratch, code.data() + 12));

    const std::uint64_t* const all = targets.data();
    if (!targets.empty()) gaps[0] = all[0];
    std::size_t move = 1;
    std::size_t last = 0;
    std::size_t stride = 1;
    for (const std::uint64_t count : counts) {
      for (last += static_cast<std::size_t>(count); move != last; ++move) {
        gaps[move] = detail::folded(static_cast<std::int64_t>(all[move] - all[move - stride]));
      }
      stride = static_cast<std::size_t>(count);
    }
    scratch.truncate(targets.size());
    at = detail::encode_numbers(rewards, detail::encode_numbers(scratch, at));
    store_bytes<8>(at, 0);  // The reader looks so far ahead.
    code.truncate(static_cast<std::size_t>(at - code.data()) + 8);
    return true;
  }

  /// Reads a `code`, but for the sources that are not `wanted`.
  [[nodiscard]] constexpr bool decode(const unsigned char* at, const auto& wanted) {
    const auto resize = [this, at](number_list& column, std::size_t place) {
      return detail::set_size(column, static_cast<std::size_t>(load_bytes<4>(at + place)), limits);
    };
    if (!resize(sources, 0) || !resize(counts, 0) || !resize(scratch, 4) || !resize(targets, 4) ||
        !resize(rewards, 8)) {
      return false;
    }
    at = detail::decode_numbers(counts, detail::decode_numbers(sources, at + 12));
    detail::decode_numbers(rewards, detail::decode_numbers(scratch, at));

    // Everything is written, and what is not wanted is written over.
    std::uint64_t* const all = scratch.data();
    std::uint64_t* const kept = targets.data();
    std::uint64_t source = first;
    std::size_t found = 0;
    std::size_t dropped = 0;
    std::size_t move = 1;
    std::size_t last = 0;
    std::size_t stride = 1;
    if (!targets.empty()) kept[0] = all[0];
    for (std::size_t i = 0, size = sources.size(); i < size; ++i) {
      const auto count = static_cast<std::size_t>(counts[i]);
      for (std::size_t j = last; !rewards.empty() && j < last + count; ++j)
        rewards[j - dropped] = rewards[j];
      for (last += count; move != last; ++move) {
        all[move] = all[move - stride] + static_cast<std::uint64_t>(detail::unfolded(all[move]));
        kept[move - dropped] = all[move];
      }
      stride = count;
      source += sources[i];
      sources[found] = source;
      counts[found] = count;
      const std::size_t is_wanted = wanted(source) ? 1 : 0;
      found += is_wanted;
      dropped += count * (1 - is_wanted);
    }
    sources.truncate(found);
    counts.truncate(found);
    targets.truncate(last - dropped);
    if (!rewards.empty()) rewards.truncate(last - dropped);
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
